"""The span encoder's network and its loss. encoder/network.cpp is the same forward pass."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

FORMAT = 1
WIDTH = 192
WORD_FEATURE_WIDTH = 48
TYPE_DIMENSIONS = 96
DILATIONS = (1, 1, 2, 1, 3)
LAYER_WITH_CONTEXT = 1
LONGEST_SPAN = 8
TYPE_SHARPNESS = 16.0  # The logit of a type is this many times its cosine.
DROPOUT = 0.15
WORD_FEATURE_DROPOUT = 0.3
WORD_DROPOUT = 0.06
IMPOSSIBLE = -1e4


@dataclass
class Batch:
    """Texts of one length."""

    vectors: Tensor  # [spellings, dimensions]
    word_features: Tensor  # The features of all the spellings, one after another.
    word_offsets: Tensor  # [spellings]: where each spelling's features start.
    spellings: Tensor  # [texts, tokens]
    token_features: Tensor  # [texts, tokens, features]
    spans: Tensor  # [spans, 4]: the text, the first token, the width less one, and the type or -1.


def normalised(rows: Tensor) -> Tensor:
    return functional.layer_norm(rows, rows.shape[-1:])


def shifted(tokens: Tensor, steps: int) -> Tensor:
    """Gives each token the row of the one `steps` later, or zeros."""
    size = tokens.shape[1]
    padded = functional.pad(tokens, (0, 0, max(-steps, 0), max(steps, 0)))
    return padded[:, max(steps, 0) : max(steps, 0) + size]


class Network(nn.Module):
    def __init__(self, word_rows: int, token_rows: int, name_vectors: Tensor) -> None:
        """`name_vectors` are the pretrained vectors of the types' names, so that like names start close."""
        super().__init__()
        types, dimensions = name_vectors.shape
        self.word_features = nn.EmbeddingBag(word_rows, WORD_FEATURE_WIDTH, mode="sum")
        self.token_features = nn.EmbeddingBag(token_rows, WIDTH, mode="sum")
        self.input = nn.Linear(dimensions + WORD_FEATURE_WIDTH, WIDTH)
        self.convolutions = nn.ModuleList(nn.Linear(3 * WIDTH, WIDTH) for _ in DILATIONS)
        self.context = nn.Linear(WIDTH, WIDTH)
        self.span_parts = nn.Linear(WIDTH, 3 * WIDTH)
        self.span_widths = nn.Parameter(torch.zeros(LONGEST_SPAN, WIDTH))
        self.span_score = nn.Linear(WIDTH, 1)
        self.type_vector = nn.Linear(WIDTH, TYPE_DIMENSIONS)
        self.name_vectors = name_vectors - name_vectors.mean(0)
        self.type_of_name = nn.Linear(dimensions, TYPE_DIMENSIONS)
        self.type_offsets = nn.Parameter(torch.zeros(types, TYPE_DIMENSIONS))
        nn.init.normal_(self.word_features.weight, std=0.03)
        nn.init.normal_(self.token_features.weight, std=0.05)

    def dropped(self, rows: Tensor, share: float, shape: tuple[int, ...]) -> Tensor:
        """Dropout with a mask of this shape. A mask that tokens share is far quicker to draw."""
        return rows * functional.dropout(torch.ones(shape, dtype=rows.dtype), share, self.training)

    def types(self) -> Tensor:
        directions = self.type_of_name(self.name_vectors).float() + self.type_offsets
        return TYPE_SHARPNESS * functional.normalize(directions, dim=1)

    def forward(self, batch: Batch) -> Tensor:
        """Returns [texts, tokens, widths, hidden]: the spans that start at each token."""
        texts, tokens = batch.spellings.shape
        features = self.word_features(batch.word_features, batch.word_offsets)
        features = self.dropped(features, WORD_FEATURE_DROPOUT, (len(features), 1))
        vectors = self.dropped(batch.vectors, DROPOUT, (1, batch.vectors.shape[1]))
        words = self.input(torch.cat([vectors, features.to(vectors.dtype)], 1))
        state = self.dropped(functional.embedding(batch.spellings, words), WORD_DROPOUT, (texts, tokens, 1))
        state = state + self.token_features(batch.token_features.flatten(0, 1)).view_as(state).to(state.dtype)
        for layer, (convolution, dilation) in enumerate(zip(self.convolutions, DILATIONS, strict=True)):
            normal = self.dropped(normalised(state), DROPOUT, (texts, 1, WIDTH))
            window = torch.cat([shifted(normal, -dilation), normal, shifted(normal, dilation)], 2)
            state = state + convolution(window).relu()
            if layer == LAYER_WITH_CONTEXT:
                state = state + self.context(normal.mean(1, keepdim=True))
        parts = self.span_parts(self.dropped(normalised(state), DROPOUT, (texts, 1, WIDTH)))
        first, last, inner = parts.chunk(3, 2)
        # One product gives every span its last token's part and the mean of its tokens' parts.
        start, width, token = torch.meshgrid(
            *map(torch.arange, (tokens, LONGEST_SPAN, tokens)), indexing="ij"
        )
        weights = torch.cat(
            [token == start + width, ((token >= start) & (token <= start + width)) / (width + 1)], 2
        )
        spans = (weights.flatten(0, 1) @ torch.cat([last, inner], 1)).view(texts, tokens, LONGEST_SPAN, WIDTH)
        return (spans + first[:, :, None] + self.span_widths.to(spans.dtype)).relu()

    def scores(self, spans: Tensor) -> Tensor:
        scores: Tensor = self.span_score(spans)
        return scores[..., 0].float()

    def type_logits(self, spans: Tensor) -> Tensor:
        return functional.normalize(self.type_vector(spans).float(), dim=-1) @ self.types().T

    def loss(self, batch: Batch) -> Tensor:
        """The negative log-likelihood of the segmentations and of the types, summed over the texts."""
        spans = self(batch)
        scores = self.scores(spans)
        text, start, width, kind = batch.spans.T
        logits = self.type_logits(spans[text, start, width]).float()
        of_types = functional.cross_entropy(
            logits, kind, ignore_index=-1, reduction="sum", label_smoothing=0.02
        )
        return log_partition(scores).sum() - scores[text, start, width].sum() + of_types

    def to_file(self, type_names: dict[str, list[str]]) -> dict[str, Any]:
        """The contents of the model file, for MessagePack."""

        def table(cells: Tensor) -> dict[str, Any]:
            rows, columns = cells.shape
            return {"rows": rows, "columns": columns, "cells": cells.detach().half().numpy().tobytes()}

        def affine(layer: nn.Module) -> dict[str, Any]:
            return table(torch.cat([layer.get_parameter("weight").T, layer.get_parameter("bias")[None]]))

        layers = ("input", "context", "span_parts", "span_score", "type_vector")
        return {
            "format": FORMAT,
            "word_features": table(self.word_features.weight),
            "token_features": table(self.token_features.weight),
            "convolutions": [affine(layer) for layer in self.convolutions],
            "dilations": DILATIONS,
            "span_widths": table(self.span_widths),
            "types": table(self.types()),
            "type_names": type_names,
            **{name: affine(self.get_submodule(name)) for name in layers},
        }


def log_partition(scores: Tensor) -> Tensor:
    """The log of the summed odds of all segmentations of each text. A token outside every span scores 0."""
    texts, _, widths = scores.shape
    steps = torch.cat([functional.softplus(scores[:, :, :1]), scores[:, :, 1:]], 2)
    onwards = functional.pad(torch.zeros(texts, 1), (0, widths - 1), value=IMPOSSIBLE)
    for step in reversed(steps.unbind(1)):
        onwards = torch.cat([(step + onwards).logsumexp(1, keepdim=True), onwards[:, :-1]], 1)
    return onwards[:, 0]


def marginals(scores: Tensor) -> Tensor:
    """The probability of each span, which is the gradient of the log partition."""
    scores = scores.detach().requires_grad_()
    return torch.autograd.grad(log_partition(scores).sum(), scores)[0]
