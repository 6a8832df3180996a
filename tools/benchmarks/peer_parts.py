"""Times PyTorch Geometric and gensim as `facetry-papers DIR --time` times ours, in the peers' Python."""

from __future__ import annotations

import csv
import sys
import time
from pathlib import Path

import torch
from gensim.models.poincare import PoincareModel
from torch_geometric.nn import GCN
from torch_geometric.utils import to_undirected


def time_gcn(cora: Path) -> None:
    nodes = [line.split("\t") for line in (cora / "nodes.tsv").read_text().splitlines()[1:]]
    number = {node[0]: i for i, node in enumerate(nodes)}
    classes = sorted({node[1] for node in nodes})
    labels = torch.tensor([classes.index(node[1]) for node in nodes])
    words = torch.zeros(len(nodes), 1 + max(int(word) for node in nodes for word in node[2].split()))
    for i, node in enumerate(nodes):
        words[i, [int(word) for word in node[2].split()]] = 1
    links = [[number[end] for end in line.split()] for line in (cora / "cora.cites").read_text().splitlines()]
    edges = to_undirected(torch.tensor(links).T)
    split = [line.split() for line in (cora / "split.tsv").read_text().splitlines()]
    train, test = ([number[node] for node, part in split if part == wanted] for wanted in ("train", "test"))

    noise = 2 * torch.rand(len(nodes), 55) - 1
    for name, features in (("gcn-words", words / words.sum(1, keepdim=True)), ("gcn-dense", noise)):
        model = GCN(features.shape[1], 16, 2, len(classes), dropout=0.5, cached=True)
        optimiser = torch.optim.Adam(model.parameters(), lr=0.01, weight_decay=5e-4)
        start = time.perf_counter()
        for _ in range(200):
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(model(features, edges)[train], labels[train]).backward()
            optimiser.step()
        seconds = time.perf_counter() - start
        is_right = model.eval()(features, edges).argmax(1)[test] == labels[test]
        print(name, f"{is_right.float().mean():.3f}", seconds)


def time_poincare(closure: Path) -> None:
    with closure.open() as file:
        edges = [(row[0], row[1]) for row in list(csv.reader(file))[1:]]
    model = PoincareModel(edges, size=5, negative=10, seed=0)
    start = time.perf_counter()
    model.train(epochs=50)
    seconds = time.perf_counter() - start

    precisions = []
    for node in {child for child, _ in edges}:
        ancestors = {ancestor for child, ancestor in edges if child == node}
        ranking = [model.kv.index_to_key[i] for i in model.kv.distances(node).argsort()]
        ranking.remove(node)
        ranks = [rank for rank, other in enumerate(ranking, 1) if other in ancestors]
        precisions.append(sum(found / rank for found, rank in enumerate(ranks, 1)) / len(ranks))
    print("poincare", f"{sum(precisions) / len(precisions):.3f}", seconds)


if __name__ == "__main__":
    torch.manual_seed(0)
    torch.set_num_threads(2)
    time_gcn(Path(sys.argv[1]) / "cora")
    time_poincare(Path(sys.argv[1]) / "mammal_closure.csv")
