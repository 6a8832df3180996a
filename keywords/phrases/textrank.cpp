#include "keywords/phrases/textrank.h"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/page_rank.hpp>

#include <algorithm>

namespace facetry {

std::vector<float> text_rank(const Corpus& corpus, const TextRankOptions& options) {
  const auto is_content = [&](int token) {
    return !corpus.tokens[token].blocked && corpus.word_at(token).function == Function::content;
  };
  std::vector<std::pair<WordId, WordId>> edges;
  for (int a = 0; a < corpus.size(); ++a) {
    if (!is_content(a)) continue;
    for (int b = a + 1; b < std::min(a + options.window, corpus.passage_at(a).end); ++b) {
      if (is_content(b)) edges.emplace_back(std::minmax(corpus.tokens[a].word, corpus.tokens[b].word));
    }
  }
  std::ranges::sort(edges);
  edges.erase(std::ranges::unique(edges).begin(), edges.end());
  for (std::size_t i = edges.size(); i-- > 0;) {
    const auto [from, to] = edges[i];
    edges.emplace_back(to, from);
  }

  const int words = corpus.vocabulary.size();
  const boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                           boost::no_property, WordId>
      graph(boost::edges_are_unsorted_multi_pass, edges.begin(), edges.end(), words);
  std::vector<float> ranks(words);
  boost::graph::page_rank(graph,
                          boost::make_iterator_property_map(ranks.begin(), get(boost::vertex_index, graph)),
                          boost::graph::n_iterations(options.iterations), options.damping, words);
  return ranks;
}

}  // namespace facetry
