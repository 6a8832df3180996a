"""Turns titles into batches, through the inputs that the program itself makes of them."""

from __future__ import annotations

import json
import random
import re
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, chain
from pathlib import Path

import torch
from torch import Tensor

from .network import LONGEST_SPAN, Batch
from .titles import Title

TOKENS_IN_A_BATCH = 900


@dataclass
class Example:
    tokens: Tensor  # [tokens, 1 + features]: each token's spelling, and then its features.
    spans: list[tuple[int, int, int]]  # The first token, the width less one, and the type or -1.


def roughened(title: Title, chance: random.Random) -> Title:
    """The title as a careless feed has it: in one case, without punctuation, or both."""
    text = chance.choice([title.text.lower(), title.text.lower(), title.text.upper(), title.text])
    if text == title.text or chance.random() < 0.5:
        text = re.sub(r"[,()\[\]|/-]", " ", text)
    return replace(title, text=text) if len(text) == len(title.text) else title


class Inputs:
    """The output of `facetry-teach inputs` for some texts."""

    def __init__(self, teacher: Path, texts: Iterable[str]) -> None:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            (folder / "texts.json").write_text(json.dumps(list(texts)), encoding="utf-8")
            subprocess.run([teacher, "inputs", folder], check=True)
            inputs = json.loads((folder / "inputs.json").read_text(encoding="utf-8"))
            cells = torch.frombuffer(bytearray((folder / "vectors.f32").read_bytes()), dtype=torch.float32)
        self.word_rows: int = inputs["word_rows"]
        self.token_rows: int = inputs["token_rows"]
        self.word_features: list[list[int]] = inputs["word_features"]
        self.tokens: dict[str, list[list[int]]] = inputs["tokens"]
        self.vectors = cells.view(len(self.word_features), -1)

    def mean_vector(self, text: str) -> Tensor:
        return self.vectors[[token[2] for token in self.tokens[text]]].mean(0)

    def example(self, title: Title, type_of: dict[str, int]) -> Example | None:
        """A label takes the tokens whose middles it holds, as the tokenizer may cut Chinese elsewhere."""
        tokens = self.tokens.get(title.text)
        if not tokens:
            return None
        spans = []
        for start, end, label in title.spans:
            start, end = (len(title.text[:offset].encode()) for offset in (start, end))
            held = [i for i, token in enumerate(tokens) if start <= (token[0] + token[1]) / 2 < end]
            if 0 < len(held) <= LONGEST_SPAN:
                spans.append((held[0], len(held) - 1, type_of.get(label, -1)))
        return Example(torch.tensor([token[2:] for token in tokens]), spans)

    def batch(self, examples: Sequence[Example]) -> Batch:
        tokens = torch.stack([example.tokens for example in examples])
        used, spellings = tokens[..., 0].unique(return_inverse=True)
        features = [self.word_features[spelling] for spelling in used.tolist()]
        spans = [(text, *span) for text, example in enumerate(examples) for span in example.spans]
        return Batch(
            vectors=self.vectors[used],
            word_features=torch.tensor(list(chain.from_iterable(features))),
            word_offsets=torch.tensor([0, *accumulate(map(len, features[:-1]))]),
            spellings=spellings,
            token_features=tokens[..., 1:],
            spans=torch.tensor(spans, dtype=torch.long).view(-1, 4),
        )


def grouped(examples: Iterable[Example]) -> Iterator[list[Example]]:
    """Groups examples of one length, so that no batch needs padding."""
    by_length: dict[int, list[Example]] = defaultdict(list)
    for example in examples:
        by_length[len(example.tokens)].append(example)
    for length, alike in by_length.items():
        groups = -(-length * len(alike) // TOKENS_IN_A_BATCH)
        yield from (alike[i::groups] for i in range(min(groups, len(alike))))
