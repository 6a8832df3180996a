#include "discovery/features/span_features.h"

#include <absl/container/flat_hash_map.h>
#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <boost/container_hash/hash.hpp>
#include <cmath>
#include <set>

#include "discovery/features/gap_features.h"
#include "discovery/features/row_blocks.h"
#include "keywords/phrases/pruning.h"
#include "keywords/phrases/textrank.h"
#include "keywords/words/word_forms.h"

namespace facetry {
namespace {

constexpr int kSampledOccurrences = 32;

/// Makes feature columns that have one row for each span.
class SpanColumns {
 public:
  explicit SpanColumns(const Candidates& candidates) : candidates_(candidates) {
    samples_.reserve(candidates.spans.size());
    for (const Span& span : candidates.spans) samples_.push_back(span.sample(kSampledOccurrences));
  }

  [[nodiscard]] const std::vector<Occurrence>& sample(int span) const { return samples_[span]; }

  template <typename Feature>
  [[nodiscard]] Vector of_span(Feature feature) const {
    return column_of(candidates_.size(), [&](int i) { return feature(candidates_.spans[i]); });
  }

  template <typename Feature>
  [[nodiscard]] Vector mean_of_words(Feature feature) const {
    return of_span([&](const Span& span) { return mean(span.words, feature); });
  }

  template <typename Feature>
  [[nodiscard]] Vector mean_of_occurrences(Feature feature) const {
    return column_of(candidates_.size(), [&](int i) { return mean(samples_[i], feature); });
  }

 private:
  template <typename Item, typename Feature>
  static float mean(const std::vector<Item>& items, Feature feature) {
    float sum = 0;
    for (const Item& item : items) sum += static_cast<float>(feature(item));
    return items.empty() ? 0 : sum / static_cast<float>(items.size());
  }

  const Candidates& candidates_;
  std::vector<std::vector<Occurrence>> samples_;
};

/// Adds the mean features of the gaps before a span and after it, and of the weakest gap within it.
void add_gaps(FeatureTable& table, const SpanColumns& columns, int spans, const FeatureTable& gap_table) {
  const Matrix gaps = gap_table.matrix();
  const Matrix zeros = Matrix::Zero(spans, gaps.cols());
  Matrix before = zeros;
  Matrix after = zeros;
  Matrix most = zeros;
  Matrix least = zeros;
  for_each_index(spans, [&](int span) {
    const float share = 1 / static_cast<float>(std::max<std::size_t>(columns.sample(span).size(), 1));
    for (const Occurrence where : columns.sample(span)) {
      before.row(span) += share * gaps.row(where.start);
      after.row(span) += share * gaps.row(where.end);
      if (where.end - where.start == 1) continue;
      const auto within = gaps.middleRows(where.start + 1, where.end - where.start - 1);
      most.row(span) += share * within.colwise().maxCoeff();
      least.row(span) += share * within.colwise().minCoeff();
    }
  });
  for (int i = 0; i < gaps.cols(); ++i) {
    const std::string& name = gap_table.names()[i];
    table.add("before." + name, before.col(i));
    table.add("after." + name, after.col(i));
    if (name == "edge" || name == "separator" || name == "comma") continue;
    const bool holds_together =
        name == "npmi" || name == "pair_count" || name == "forward" || name == "backward" || name == "cosine";
    table.add("within." + name, holds_together ? least.col(i) : most.col(i));
  }
}

/// Adds how varied a span's neighbours are on one side. A fragment is nearly always next to the same word,
/// while a whole value has many different neighbours.
template <typename NeighbourOf>
void add_variety(FeatureTable& table, const std::string& side, const SpanColumns& columns, int spans,
                 NeighbourOf neighbour_of) {
  Vector commonest = Vector::Zero(spans);
  Vector distinct = Vector::Zero(spans);
  for_each_index(spans, [&](int span) {
    boost::container::static_vector<int, kSampledOccurrences> neighbours;
    for (const Occurrence where : columns.sample(span)) {
      if (const std::optional<int> form = neighbour_of(where)) neighbours.push_back(*form);
    }
    std::ranges::sort(neighbours);
    const auto sampled = static_cast<float>(columns.sample(span).size());
    for (auto run = neighbours.begin(), next = run; run != neighbours.end(); run = next) {
      next = std::upper_bound(run, neighbours.end(), *run);
      commonest[span] = std::max(commonest[span], static_cast<float>(next - run) / (sampled + 0.5F));
      ++distinct[span];
    }
  });
  table.add(side + ".commonest", commonest);
  table.add(side + ".distinct", distinct.array().log1p());
}

/// Adds how many spans share a span's form, first word or last word. Values come in such families, as `16 oz`
/// and `8 oz` do, or `cap sleeves` and `puff sleeves`.
void add_families(FeatureTable& table, const SpanColumns& columns, const Candidates& candidates) {
  const auto add_family = [&](const std::string& name, auto part_of) {
    const auto family_of = [&](const Span& span) {
      std::size_t hash = span.words.size();
      for (const WordId word : part_of(std::span(span.words)))
        boost::hash_combine(hash, candidates.corpus.vocabulary[word].form);
      return hash;
    };
    absl::flat_hash_map<std::size_t, float> members;
    absl::flat_hash_map<std::size_t, float> known;
    for (const Span& span : candidates.spans) ++members[family_of(span)];
    for (const Seed& seed : candidates.seeds) known[family_of(candidates.spans[seed.span])] = 1;
    table.add(name + ".members",
              columns.of_span([&](const Span& span) { return std::log(members.at(family_of(span))); }));
    table.add(name + ".known",
              columns.of_span([&](const Span& span) { return known.contains(family_of(span)); }));
  };
  add_family("same_form", [](std::span<const WordId> words) { return words; });
  add_family("same_start", [](std::span<const WordId> words) { return words.first(1); });
  add_family("same_end", [](std::span<const WordId> words) { return words.last(1); });
}

void add_words(FeatureTable& table, const SpanColumns& columns, const Candidates& candidates,
               const WordTable& pretrained) {
  const Corpus& corpus = candidates.corpus;
  const Vocabulary& words = corpus.vocabulary;
  const std::vector<float> ranks = text_rank(corpus, {});
  std::vector<float> counts(words.size());
  for (int token = 0; token < corpus.size(); ++token) ++counts[corpus.tokens[token].word];
  std::vector<bool> names_category(words.forms());
  for (const int dummy : candidates.dummies)
    names_category[words[candidates.spans[dummy].words[0]].form] = true;

  const auto add = [&](const std::string& name, auto feature) {
    const Vector of_word = Vector::NullaryExpr(words.size(), [&](Eigen::Index word) {
      return static_cast<float>(feature(static_cast<WordId>(word)));
    });
    table.add("first." + name,
              columns.of_span([&](const Span& span) { return of_word[span.words.front()]; }));
    table.add("last." + name, columns.of_span([&](const Span& span) { return of_word[span.words.back()]; }));
    table.add(name, columns.mean_of_words([&](WordId word) { return of_word[word]; }));
  };
  add("text_rank", [&](WordId word) { return std::log(ranks[word]); });
  add("word_count", [&](WordId word) { return std::log1p(counts[word]); });
  add("rarity", [&](WordId word) { return pretrained.rarity[word]; });
  add("number", [&](WordId word) { return words[word].is_number; });
  add("code", [&](WordId word) { return words[word].has_digit && !words[word].is_number; });
  add("unit", [&](WordId word) { return words[word].unit.has_value(); });
  add("stop", [&](WordId word) { return words[word].function != Function::content; });
  add("dictionary", [&](WordId word) { return words[word].in_dictionary(); });
  add("noun", [&](WordId word) { return std::log1p(words[word].senses_as(PartOfSpeech::noun)); });
  add("adjective", [&](WordId word) { return std::log1p(words[word].senses_as(PartOfSpeech::adjective)); });
  add("participle", [&](WordId word) { return has_participle_ending(words[word].text); });
  add("verb", [&](WordId word) { return std::log1p(words[word].senses_as(PartOfSpeech::verb)); });
  add("adverb", [&](WordId word) { return std::log1p(words[word].senses_as(PartOfSpeech::adverb)); });
  add("length", [&](WordId word) { return std::log(words[word].text.size()); });
  add("category", [&](WordId word) { return static_cast<bool>(names_category[words[word].form]); });
}

}  // namespace

FeatureTable span_features(const Candidates& candidates, const WordNet& wordnet,
                           const WordTable& pretrained) {
  const Corpus& corpus = candidates.corpus;
  const SpanColumns columns(candidates);
  const int spans = candidates.size();
  FeatureTable table;
  const float category_size = std::clamp(static_cast<float>(corpus.distinct_texts), 150.0F, 10000.0F);
  table.add("category_size", Vector::Constant(spans, std::log(category_size)));
  table.add("voices", columns.of_span([](const Span& span) { return std::log1p(span.document_frequency); }));
  table.add("repeats", columns.mean_of_occurrences([&](Occurrence where) {
    return std::min<std::size_t>(corpus.passage_at(where.start).listings.size(), 4);
  }));
  table.add("words", columns.of_span([](const Span& span) { return span.words.size(); }));
  table.add("one_word", columns.of_span([](const Span& span) { return span.words.size() == 1; }));
  table.add("lemma", columns.of_span([&](const Span& span) {
    return span.words.size() == 2 && corpus.vocabulary[span.words[0]].in_dictionary() &&
           wordnet.knows(corpus.vocabulary.text(span.words));
  }));
  table.add("ubiquitous", columns.of_span([&](const Span& span) { return is_ubiquitous(span, corpus); }));
  table.add("verbal", columns.of_span([&](const Span& span) { return is_verbal(span, corpus); }));
  table.add("brand", columns.of_span([&](const Span& span) { return is_brand_candidate(span, corpus); }));

  std::set<std::uint64_t> names{corpus.vocabulary.hash(candidates.name)};
  for (const std::vector<WordId>& name : candidates.type_names) names.insert(corpus.vocabulary.hash(name));
  table.add("is_a_name", columns.of_span([&](const Span& span) {
    return names.contains(corpus.vocabulary.hash(span.words));
  }));

  const auto passage_of = [&](Occurrence where) -> const Passage& { return corpus.passage_at(where.start); };
  table.add("in_title",
            columns.mean_of_occurrences([&](Occurrence where) { return passage_of(where).is_title; }));
  table.add("opens", columns.mean_of_occurrences(
                         [&](Occurrence where) { return passage_of(where).start == where.start; }));
  table.add("position", columns.mean_of_occurrences([&](Occurrence where) {
    const Passage& passage = passage_of(where);
    return static_cast<float>(where.start - passage.start) / static_cast<float>(passage.end - passage.start);
  }));
  table.add("stands_alone", columns.mean_of_occurrences([&](Occurrence where) {
    return divides(corpus.tokens[where.start].boundary) && divides(corpus.tokens[where.end].boundary);
  }));
  table.add("lower", columns.mean_of_occurrences([&](Occurrence where) {
    return corpus.tokens[where.start].casing == Casing::lower;
  }));
  table.add("upper", columns.mean_of_occurrences([&](Occurrence where) {
    return corpus.tokens[where.start].casing == Casing::upper;
  }));

  const auto form_across = [&](int gap, int token) {
    return divides(corpus.tokens[gap].boundary) ? std::nullopt : std::optional(corpus.word_at(token).form);
  };
  add_variety(table, "before", columns, spans,
              [&](Occurrence where) { return form_across(where.start, where.start - 1); });
  add_variety(table, "after", columns, spans,
              [&](Occurrence where) { return form_across(where.end, where.end); });
  FeatureTable of_words;
  do_both([&] { add_gaps(table, columns, spans, gap_features(candidates, pretrained)); },
          [&] {
            add_families(of_words, columns, candidates);
            add_words(of_words, columns, candidates, pretrained);
          });
  table.add("", of_words);
  return table;
}

}  // namespace facetry
