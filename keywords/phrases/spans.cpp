#include "keywords/phrases/spans.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "base/parallel.h"

namespace facetry {
namespace {

using HashSet = absl::flat_hash_set<std::uint64_t>;

struct Run {
  std::uint64_t hash = 0;
  Occurrence where;
  bool is_well_formed = false;
};

/// Returns the runs that start in the tokens [first, end), and that are well formed or in
/// `required_prefixes`.
std::vector<Run> runs_in(const Corpus& corpus, int first, int end, int max_words,
                         const HashSet& required_prefixes) {
  std::vector<Run> runs;
  const auto is_connector = [&](int token) { return corpus.word_at(token).function == Function::connector; };
  for (int start = first; start < end; ++start) {
    if (corpus.tokens[start].boundary == TokenBoundary::glued) continue;
    PhraseHash hash;
    bool unbroken = !is_connector(start);
    bool has_content = false;
    for (int last = start, words = 0; last < corpus.passage_at(start).end; ++last) {
      const CorpusToken& token = corpus.tokens[last];
      words += token.boundary == TokenBoundary::glued ? 0 : 1;
      const bool crosses_boundary = last != start && divides(token.boundary);
      unbroken = unbroken && words <= max_words && !token.blocked && !crosses_boundary;
      has_content = has_content || corpus.word_at(last).function == Function::content;
      hash.add(corpus.word_at(last));
      if (!unbroken && !required_prefixes.contains(hash.value())) break;
      if (corpus.tokens[last + 1].boundary == TokenBoundary::glued) continue;
      runs.push_back({hash.value(), {start, last + 1}, unbroken && has_content && !is_connector(last)});
    }
  }
  return runs;
}

/// Runs are divided into shards by their hash. Only one thread works on a shard at a time, so its counts need
/// no lock.
constexpr std::size_t kShards = 8;

/// Calls `visit(shard, run)` for each run, with the shards in parallel. The runs of one hash are all in one
/// shard, and are visited in the order of the corpus.
void for_each_run(const Corpus& corpus, int max_words, const HashSet& required_prefixes, const auto& visit) {
  constexpr int kBlock = 4096;
  constexpr int kWave = 16 * kBlock;
  for (int wave = 0; wave < corpus.size(); wave += kWave) {
    std::vector<std::array<std::vector<Run>, kShards>> blocks(kWave / kBlock);
    for_each_block(std::min(kWave, corpus.size() - wave), kBlock, [&](int first, int end) {
      for (const Run& run : runs_in(corpus, wave + first, wave + end, max_words, required_prefixes))
        blocks[first / kBlock][(run.hash >> 32) % kShards].push_back(run);
    });
    for_each_index(kShards, [&](std::size_t shard) {
      for (const auto& block : blocks) {
        for (const Run& run : block[shard]) visit(shard, run);
      }
    });
  }
}

/// Counts the distinct documents in a series that is in the order of the corpus.
struct DocumentCount {
  int count = 0;
  int last = -1;

  void add(int document) { count += std::exchange(last, document) == document ? 0 : 1; }
};

/// Returns one run for each phrase whose document frequency reaches `min_documents`: the run with which it
/// does so. The runs are in the order of the corpus.
std::vector<Run> common_runs(const Corpus& corpus, const SpanOptions& options) {
  std::array<absl::flat_hash_map<std::uint64_t, DocumentCount>, kShards> counts;
  std::array<std::vector<Run>, kShards> by_shard;
  for_each_run(corpus, options.max_words, {}, [&](std::size_t shard, const Run& run) {
    DocumentCount* documents = run.is_well_formed ? &counts[shard][run.hash] : nullptr;
    if (documents == nullptr || documents->count == options.min_documents) return;
    documents->add(corpus.document_at(run.where.start));
    if (documents->count == options.min_documents) by_shard[shard].push_back(run);
  });
  std::vector<Run> common;
  for (const std::vector<Run>& runs : by_shard) common.insert(common.end(), runs.begin(), runs.end());
  std::ranges::sort(common, {}, [](const Run& run) { return std::pair(run.where.start, run.where.end); });
  return common;
}

void complete(Span& span, const Corpus& corpus) {
  DocumentCount documents;
  for (const Occurrence where : span.occurrences) documents.add(corpus.document_at(where.start));
  span.document_frequency = documents.count;
  if (!span.words.empty() || span.occurrences.empty()) return;
  std::vector<Occurrence> sample = span.sample(15);
  std::ranges::stable_sort(sample, {}, [](Occurrence where) { return where.end - where.start; });
  const Occurrence typical = sample[sample.size() / 2];
  for (int token = typical.start; token < typical.end; ++token)
    span.words.push_back(corpus.tokens[token].word);
}

}  // namespace

std::vector<Occurrence> Span::sample(int limit) const {
  std::vector<Occurrence> chosen(std::min<std::size_t>(limit, occurrences.size()));
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    chosen[i] = occurrences[(2 * i + 1) * occurrences.size() / (2 * chosen.size())];
  }
  return chosen;
}

SpanSet find_spans(const Corpus& corpus, std::span<const std::vector<WordId>> required,
                   const SpanOptions& options) {
  SpanSet found;
  absl::flat_hash_map<std::uint64_t, int> span_of;
  const auto add_span = [&](std::uint64_t hash, const std::vector<WordId>& words) {
    const auto [entry, is_new] = span_of.try_emplace(hash, static_cast<int>(found.spans.size()));
    if (is_new) found.spans.push_back({words, {}, 0});
    return entry->second;
  };
  HashSet required_prefixes;
  for (const std::vector<WordId>& words : required) {
    PhraseHash hash;
    for (const WordId word : words) {
      hash.add(corpus.vocabulary[word]);
      required_prefixes.insert(hash.value());
    }
    found.required.push_back(add_span(hash.value(), words));
  }
  const int required_spans = static_cast<int>(found.spans.size());

  for (const Run& run : common_runs(corpus, options)) add_span(run.hash, {});

  for_each_run(corpus, options.max_words, required_prefixes, [&](std::size_t /*shard*/, const Run& run) {
    const auto entry = span_of.find(run.hash);
    if (entry != span_of.end() && (run.is_well_formed || entry->second < required_spans))
      found.spans[entry->second].occurrences.push_back(run.where);
  });
  for_each_block(static_cast<int>(found.spans.size()), 1024, [&](int first, int end) {
    for (int span = first; span < end; ++span) complete(found.spans[span], corpus);
  });
  return found;
}

MentionIndex::MentionIndex(const Corpus& corpus, std::span<const Span> spans)
    : first_(corpus.size() + 1), documents_(corpus.size()) {
  for (const Span& span : spans) {
    for (const Occurrence where : span.occurrences) ++first_[where.start];
  }
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  mentions_.resize(first_.back());
  for (int span = static_cast<int>(spans.size()) - 1; span >= 0; --span) {
    for (const Occurrence where : spans[span].occurrences) mentions_[--first_[where.start]] = {where, span};
  }
  for (int start = 0, end = 0; start < corpus.size(); start = end) {
    while (end < corpus.size() && corpus.document_at(end) == corpus.document_at(start)) ++end;
    std::fill(documents_.begin() + start, documents_.begin() + end, Occurrence{start, end});
  }
}

std::span<const SpanMention> MentionIndex::around(Occurrence where, int reach) const {
  const Occurrence document = documents_[where.start];
  return starting_in(std::max(document.start, where.start - reach),
                     std::min(document.end, where.end + reach));
}

}  // namespace facetry
