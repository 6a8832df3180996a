#include "keywords/phrases/pruning.h"

#include <algorithm>

namespace facetry {

bool is_ubiquitous(const Span& span, const Corpus& corpus) {
  return span.document_frequency * 10 > corpus.distinct_texts * 9;
}

bool is_verbal(const Span& span, const Corpus& corpus) {
  const Word& head = corpus.vocabulary[span.words.back()];
  return head.in_dictionary() &&
         head.senses_as(PartOfSpeech::noun) + head.senses_as(PartOfSpeech::adjective) == 0;
}

bool is_brand_candidate(const Span& span, const Corpus& corpus) {
  const auto mostly = [&](auto holds) {
    return 2 * std::ranges::count_if(span.occurrences, holds) > std::ssize(span.occurrences);
  };
  const auto opens_title = [&](Occurrence where) {
    const Passage& passage = corpus.passage_at(where.start);
    return passage.is_title && passage.start == where.start;
  };
  const auto is_capitalised = [&](Occurrence where) {
    return corpus.tokens[where.start].casing > Casing::lower;
  };
  const Word& first = corpus.vocabulary[span.words.front()];
  return !first.is_number && mostly(opens_title) && (!first.in_dictionary() || mostly(is_capitalised));
}

}  // namespace facetry
