"""Fits the network, scores it on titles that it has not seen, and writes its files."""

from __future__ import annotations

import json
import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import msgpack
import torch

from .examples import TOKENS_IN_A_BATCH, Example, Inputs, grouped, roughened
from .network import Network, marginals
from .titles import Title, digest, made_up_titles, read_types, real_titles

LEARNING_RATE = 4e-3
WEIGHT_DECAY = 0.08
WARM_UP = 0.04
ROUGHENED_SHARE = 0.2
HELD_OUT_ONE_IN = 25
REFERENCE_TITLES = (
    "Norvik Men's Waterproof Hiking Boots, Dark Brown (Size 10.5) - Free Shipping",
    "Wendlow Damen Strickjacke Gr. 38 grün Baumwolle",
    "新款纯棉短袖T恤女夏季宽松",
    "16oz",
)


def fit(network: Network, inputs: Inputs, pairs: Sequence[tuple[Example, Example]], epochs: int) -> None:
    """Each pair is a title and its roughened form."""
    chance = random.Random(0)
    optimiser = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.98), weight_decay=WEIGHT_DECAY, fused=True
    )
    network.train()
    for epoch in range(epochs):
        drawn = [pair[chance.random() < ROUGHENED_SHARE] for pair in chance.sample(pairs, len(pairs))]
        groups = list(grouped(drawn))
        chance.shuffle(groups)
        total = 0.0
        for step, group in enumerate(groups):
            progress = (epoch + (step + 1) / len(groups)) / epochs
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(progress / WARM_UP, 1 - progress)
            with torch.autocast("cpu", torch.bfloat16):
                loss = network.loss(inputs.batch(group))
            optimiser.zero_grad()
            torch.autograd.backward(loss / TOKENS_IN_A_BATCH)
            optimiser.step()
            total += loss.item()
        print(f"Epoch {epoch + 1} of {epochs}: the loss is {total / len(pairs):.2f} a title.", flush=True)
    network.eval()


def print_scores(network: Network, inputs: Inputs, examples: Sequence[Example]) -> None:
    counts: Counter[str] = Counter()
    for group in grouped(examples):
        batch = inputs.batch(group)
        spans = network(batch)
        found = marginals(network.scores(spans)) > 0.5
        text, start, width, kind = batch.spans.T
        right = found[text, start, width]
        typed = right & (network.type_logits(spans[text, start, width]).argmax(1) == kind)
        counts.update(all=int(found.sum()) + len(kind), right=int(right.sum()), typed=int(typed.sum()))
    spans_f1, typed_f1 = (2 * counts[name] / counts["all"] for name in ("right", "typed"))
    print(f"On {len(examples)} held-out real titles: span F1 {spans_f1:.3f}, with the type {typed_f1:.3f}.")


def write_reference(network: Network, inputs: Inputs, path: Path) -> None:
    """Writes what this side makes of a few titles, for the test that the C++ side gives the same numbers."""
    readings = {}
    for text in REFERENCE_TITLES:
        example = inputs.example(Title(text, (), ""), {})
        assert example
        spans = network(inputs.batch([example]))
        whole = marginals(network.scores(spans))[0]
        types = network.type_logits(spans[0]).softmax(-1).max(-1)
        readings[text] = [
            [start, start + width + 1, round(whole[start, width].item(), 4)]
            + [types.indices[start, width].item(), round(types.values[start, width].item(), 4)]
            for start, width in (whole > 0.02).nonzero().tolist()
        ]
    path.write_text(json.dumps(readings, ensure_ascii=False) + "\n", encoding="utf-8")


def train_encoder(titles_folder: Path, teacher: Path, model: Path, reference: Path, epochs: int) -> None:
    torch.manual_seed(0)
    type_of, type_names = read_types()
    real = list(real_titles(titles_folder))
    held_out = {title for title in real if int(digest(title.text), 16) % HELD_OUT_ONE_IN == 0}
    titles = [title for title in (*real, *made_up_titles()) if title not in held_out]
    chance = random.Random(0)
    rough = [roughened(title, chance) for title in titles]
    texts = [title.text for title in (*titles, *rough, *held_out)]
    inputs = Inputs(teacher, [*texts, *type_names["en"], *REFERENCE_TITLES])

    pairs = [
        (example, inputs.example(other, type_of) or example)
        for title, other in zip(titles, rough, strict=True)
        if (example := inputs.example(title, type_of))
    ]
    print(f"Training on {len(pairs)} titles, with {len(type_names['en'])} types.", flush=True)
    network = Network(
        inputs.word_rows, inputs.token_rows, torch.stack([*map(inputs.mean_vector, type_names["en"])])
    )
    fit(network, inputs, pairs, epochs)
    print_scores(
        network, inputs, [example for title in held_out if (example := inputs.example(title, type_of))]
    )
    model.write_bytes(msgpack.packb(network.to_file(type_names)))
    write_reference(network, inputs, reference)
