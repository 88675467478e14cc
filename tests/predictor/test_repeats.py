from types import SimpleNamespace

import pytest

from sdcnn.inputs.proteins import Protein
from sdcnn.predictor import repeats


@pytest.mark.parametrize(("remembered", "scored"), [(100, "AA BB CC"), (4, "AA BB CC AA")])
def test_a_recent_repeat_is_not_scored_again(monkeypatch, remembered, scored):
    monkeypatch.setattr(repeats, "REMEMBERED_RESIDUES", remembered)
    seen, sequences = [], ["AA", "BB", "AA", "CC", "BB", "AA"]

    def score_all(proteins, _mapper):
        seen.extend(protein.sequence for protein in proteins)
        return map(str.lower, seen)

    proteins = (Protein("p", sequence) for sequence in sequences)
    results = repeats.score_each_once(SimpleNamespace(score_all=score_all), proteins, map)
    assert list(results) == [sequence.lower() for sequence in sequences]
    assert " ".join(seen) == scored


def test_few_repeats_wait_in_memory_while_the_model_reads_ahead():
    sequences, read, scored = ["AA", "BB"] * 500 + ["CC", "AA"], [], []

    def score_all(proteins, _mapper):
        ahead = [protein.sequence for protein in proteins]
        scored.extend(ahead)
        return map(str.lower, ahead)

    proteins = (read.append(sequence) or Protein("p", sequence) for sequence in sequences)
    results = repeats.score_each_once(SimpleNamespace(score_all=score_all), proteins, map)
    for number, (result, sequence) in enumerate(zip(results, sequences, strict=True)):
        assert result == sequence.lower()
        assert len(read) - number <= repeats.WAITING_REPEATS + 2
    assert scored == ["AA", "BB", "CC"]
