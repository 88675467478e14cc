"""An ESM-2 encoder alone in PyTorch, one sequence at a time, as E2EATP runs its own.

predict_speed.py runs this in an environment of its own. After a line that sets it up, each line
of input has it embed the sequences, and print the seconds taken.
"""

import json
import sys
import time

import torch
from transformers import AutoTokenizer, EsmModel

job = json.loads(sys.stdin.readline())
torch.set_num_threads(job["threads"])
tokenizer = AutoTokenizer.from_pretrained(job["repository"], revision=job["revision"])
model = EsmModel.from_pretrained(job["repository"], revision=job["revision"]).float().eval()
if job["int8"]:
    torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear}, torch.qint8, inplace=True)
with torch.inference_mode():
    model(**tokenizer(job["sequences"][0][:50], return_tensors="pt"))
    print("ready", flush=True)
    for _ in sys.stdin:
        start = time.perf_counter()
        for sequence in job["sequences"]:
            model(**tokenizer(sequence, return_tensors="pt"))
        print(time.perf_counter() - start, flush=True)
