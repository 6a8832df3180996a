#include "keywords/spans.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <algorithm>
#include <array>
#include <numeric>

#include "catalog/parallel.h"

namespace facetry {
namespace {

using HashSet = absl::flat_hash_set<std::uint64_t>;

struct Run {
  std::uint64_t hash = 0;
  Occurrence where;
  bool is_well_formed = false;
};

/// Those that start in the tokens [first, end): each well-formed one, and each other that is in
/// `required_prefixes`.
std::vector<Run> runs_in(const Corpus& corpus, int first, int end, int max_words,
                         const HashSet& required_prefixes) {
  std::vector<Run> runs;
  const auto is_connector = [&](int token) { return corpus.word_at(token).function == Function::connector; };
  for (int start = first; start < end; ++start) {
    if (corpus.tokens[start].joint == Joint::glued) continue;
    PhraseHash hash;
    bool unbroken = !is_connector(start);
    bool has_content = false;
    for (int last = start, words = 0; last < corpus.passage_at(start).end; ++last) {
      const CorpusToken& token = corpus.tokens[last];
      words += token.joint == Joint::glued ? 0 : 1;
      unbroken = unbroken && words <= max_words && !token.blocked && (last == start || !divides(token.joint));
      has_content = has_content || corpus.word_at(last).function == Function::content;
      hash.add(corpus.word_at(last));
      if (!unbroken && !required_prefixes.contains(hash.value())) break;
      if (corpus.tokens[last + 1].joint == Joint::glued) continue;
      runs.push_back({hash.value(), {start, last + 1}, unbroken && has_content && !is_connector(last)});
    }
  }
  return runs;
}

/// Each is one thread's at a time.
constexpr std::size_t kShares = 8;

/// Calls `visit(share, run)` side by side. All the runs of one hash are in one share, in the order of the
/// corpus.
void for_each_run(const Corpus& corpus, int max_words, const HashSet& required_prefixes, const auto& visit) {
  constexpr int kBlock = 4096;
  constexpr int kWave = 16 * kBlock;
  for (int wave = 0; wave < corpus.size(); wave += kWave) {
    std::vector<std::array<std::vector<Run>, kShares>> blocks(kWave / kBlock);
    for_each_block(std::min(kWave, corpus.size() - wave), kBlock, [&](int first, int end) {
      for (const Run& run : runs_in(corpus, wave + first, wave + end, max_words, required_prefixes))
        blocks[first / kBlock][(run.hash >> 32) % kShares].push_back(run);
    });
    for_each_index(kShares, [&](std::size_t share) {
      for (const auto& block : blocks) {
        for (const Run& run : block[share]) visit(share, run);
      }
    });
  }
}

/// Counts the distinct voices in a series that is in the order of the corpus.
struct VoiceCount {
  int count = 0;
  int last = -1;

  void add(int voice) { count += std::exchange(last, voice) == voice ? 0 : 1; }
};

/// For each hash that enough voices have, the run with which they became enough. In the order of the corpus.
std::vector<Run> common_runs(const Corpus& corpus, const SpanOptions& options) {
  std::array<absl::flat_hash_map<std::uint64_t, VoiceCount>, kShares> counts;
  std::array<std::vector<Run>, kShares> by_share;
  for_each_run(corpus, options.max_words, {}, [&](std::size_t share, const Run& run) {
    VoiceCount* voices = run.is_well_formed ? &counts[share][run.hash] : nullptr;
    if (voices == nullptr || voices->count == options.min_voices) return;
    voices->add(corpus.voice_at(run.where.start));
    if (voices->count == options.min_voices) by_share[share].push_back(run);
  });
  std::vector<Run> common;
  for (const std::vector<Run>& runs : by_share) common.insert(common.end(), runs.begin(), runs.end());
  std::ranges::sort(common, {}, [](const Run& run) { return std::pair(run.where.start, run.where.end); });
  return common;
}

void complete(Span& span, const Corpus& corpus) {
  VoiceCount voices;
  for (const Occurrence where : span.occurrences) voices.add(corpus.voice_at(where.start));
  span.voices = voices.count;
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

  for_each_run(corpus, options.max_words, required_prefixes, [&](std::size_t /*share*/, const Run& run) {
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
    : first_(corpus.size() + 1), voices_(corpus.size()) {
  for (const Span& span : spans) {
    for (const Occurrence where : span.occurrences) ++first_[where.start];
  }
  std::partial_sum(first_.begin(), first_.end(), first_.begin());
  mentions_.resize(first_.back());
  for (int span = static_cast<int>(spans.size()) - 1; span >= 0; --span) {
    for (const Occurrence where : spans[span].occurrences) mentions_[--first_[where.start]] = {where, span};
  }
  for (int start = 0, end = 0; start < corpus.size(); start = end) {
    while (end < corpus.size() && corpus.voice_at(end) == corpus.voice_at(start)) ++end;
    std::fill(voices_.begin() + start, voices_.begin() + end, Occurrence{start, end});
  }
}

std::span<const Mention> MentionIndex::around(Occurrence where, int reach) const {
  const Occurrence voice = voices_[where.start];
  return starting_in(std::max(voice.start, where.start - reach), std::min(voice.end, where.end + reach));
}

}  // namespace facetry
