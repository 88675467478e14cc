"""E2EATP's encoder alone: ESM-2 650M in fp32 PyTorch, one sequence at a time.

predict_speed.py runs this in an environment of its own. It prints the seconds taken.
"""

import json
import sys
import time

import torch
from transformers import AutoTokenizer, EsmModel

job = json.load(sys.stdin)
torch.set_num_threads(job["threads"])
tokenizer = AutoTokenizer.from_pretrained(job["repository"], revision=job["revision"])
model = EsmModel.from_pretrained(job["repository"], revision=job["revision"]).float().eval()
with torch.inference_mode():
    model(**tokenizer(job["sequences"][0][:50], return_tensors="pt"))
    start = time.perf_counter()
    for sequence in job["sequences"]:
        model(**tokenizer(sequence, return_tensors="pt"))
print(time.perf_counter() - start)
