#include "discovery/decisions.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

#include "base/text.h"
#include "discovery/synonyms/known_spellings.h"
#include "discovery/synonyms/synonyms.h"
#include "keywords/phrases/phrase.h"
#include "keywords/spelling/patterns.h"

namespace facetry {
namespace {

/// A phrase that was rejected under one type needs this probability to be shown under another.
constexpr float kLeastSecondProbability = 0.5F;

/// Finds the decisions about a phrase.
class DecisionIndex {
 public:
  DecisionIndex(const Category& category, Vocabulary& vocabulary) : vocabulary_(&vocabulary) {
    for (const Decision& decision : category.decisions) {
      if (decision.kind == Decision::Kind::pattern) {
        if (const auto pattern = pattern_of(decision.wording, vocabulary))
          patterns_.emplace(decision.type, pattern->key);
        continue;
      }
      for (const std::string& text : decision.spellings) by_key_.emplace(vocabulary.key_of(text), &decision);
    }
  }

  template <typename Predicate>
  [[nodiscard]] bool has(Decision::Kind kind, const Phrase& phrase, Predicate holds) const {
    if (by_key_.empty()) return false;
    const auto [first, last] = by_key_.equal_range(vocabulary_->key_of(phrase.text));
    return std::any_of(first, last,
                       [&](const auto& entry) { return entry.second->kind == kind && holds(*entry.second); });
  }
  [[nodiscard]] bool has(Decision::Kind kind, const Phrase& phrase) const {
    return has(kind, phrase, [](const Decision& /*decision*/) { return true; });
  }

  [[nodiscard]] bool fits_a_pattern(const ProposedValue& row) const {
    if (patterns_.empty()) return false;
    const std::optional<Pattern> pattern = pattern_of(row.phrase.text, *vocabulary_);
    return pattern && patterns_.contains({row.attribute_type, pattern->key});
  }

 private:
  Vocabulary* vocabulary_;
  std::multimap<std::string, const Decision*> by_key_;
  /// Pairs of a type's name and a pattern's key.
  std::set<std::pair<std::string, std::string>> patterns_;
};

void settle_proposals(Findings& findings, const Category& category, const DecisionIndex& decisions) {
  const auto policy_of = [&](const std::string& name) {
    const auto type = std::ranges::find(category.types, name, &AttributeType::name);
    return type == category.types.end() ? Policy::open : type->policy;
  };
  const auto is_rejected = [&](const Phrase& phrase, const std::string& type, float score) {
    return decisions.has(Decision::Kind::not_value, phrase, [&](const Decision& decision) {
      return decision.type.empty() || decision.type == type || score < kLeastSecondProbability;
    });
  };

  std::erase_if(findings.values, [&](const ProposedValue& row) {
    const Policy policy = policy_of(row.attribute_type);
    return policy == Policy::closed || policy == Policy::ignored ||
           is_rejected(row.phrase, row.attribute_type, row.score);
  });
  for (ProposedValue& row : findings.values) {
    if (decisions.has(Decision::Kind::disputed, row.phrase)) {
      row.status = Status::conflict;
    } else if (decisions.fits_a_pattern(row)) {
      row.status = Status::accepted;
      row.score = 1;
    } else if (decisions.has(Decision::Kind::not_value, row.phrase)) {
      row.status = Status::review;
    }
  }

  std::erase_if(findings.synonyms, [&](const ProposedSynonym& row) {
    const auto is_this_pair = [&](const Decision& decision) {
      return decision.type == row.attribute_type && decision.wording == row.value;
    };
    return policy_of(row.attribute_type) == Policy::ignored ||
           is_rejected(row.synonym, row.attribute_type, row.score) ||
           decisions.has(Decision::Kind::not_synonym, row.synonym, is_this_pair);
  });
  for (ProposedSynonym& row : findings.synonyms) {
    if (decisions.has(Decision::Kind::disputed, row.synonym)) row.status = Status::conflict;
  }

  for (NewType& type : findings.new_types)
    std::erase_if(type.members,
                  [&](const NewTypeMember& member) { return is_rejected(member.phrase, "", member.score); });
  std::erase_if(findings.new_types, [](const NewType& type) { return type.members.empty(); });
}

/// Finds where the listings hold given phrases, in any spelling.
class PhraseFinder {
 public:
  PhraseFinder(const Corpus& corpus, Vocabulary& vocabulary, std::span<const std::string> texts)
      : corpus_(&corpus) {
    std::vector<std::vector<WordId>> phrases;
    phrases.reserve(texts.size());
    for (const std::string& text : texts) phrases.push_back(vocabulary.add(text));
    found_ = find_spans(corpus, phrases, {.max_words = 0});
    for (std::size_t i = 0; i < texts.size(); ++i) spans_[texts[i]] = found_.required[i];
  }

  [[nodiscard]] std::vector<Occurrence> occurrences(std::span<const std::string> texts) const {
    std::set<int> spans;
    for (const std::string& text : texts) spans.insert(spans_.at(text));
    std::vector<Occurrence> all;
    for (const int span : spans) std::ranges::copy(found_.spans[span].occurrences, std::back_inserter(all));
    return all;
  }

  [[nodiscard]] std::vector<int> listings(std::span<const std::string> texts) const {
    return listings_of(occurrences(texts), *corpus_);
  }

 private:
  const Corpus* corpus_;
  SpanSet found_;
  std::map<std::string, int> spans_;
};

using SpellingList = std::vector<std::string>;

void append(SpellingList& texts, const SpellingList& more) {
  texts.insert(texts.end(), more.begin(), more.end());
}

SpellingList spellings_in(const Decision& decision) {
  SpellingList texts = decision.spellings;
  if (decision.kind == Decision::Kind::value) texts.push_back(decision.wording);
  return texts;
}

/// Tells whether the decision accepts a value or a synonym for the type.
bool adds_to(const Decision& decision, const AttributeType& type) {
  return decision.type == type.name &&
         (decision.kind == Decision::Kind::value || decision.kind == Decision::Kind::synonym);
}

/// A type's spellings at three levels of certainty. Each list includes the lists before it.
struct TypeSpellings {
  SpellingList known;
  SpellingList accepted;
  SpellingList confident;
};

TypeSpellings spellings_of_type(const AttributeType& type, const Category& category,
                                const Findings& findings) {
  std::set<std::string> answered;
  for (const Decision& decision : category.decisions) {
    if (adds_to(decision, type))
      std::ranges::copy(spellings_in(decision), std::inserter(answered, answered.end()));
  }
  TypeSpellings texts;
  for (const KnownValue& value : type.values) append(texts.accepted, listed_spellings(value));
  std::ranges::copy_if(texts.accepted, std::back_inserter(texts.known),
                       [&](const std::string& text) { return !answered.contains(text); });
  const auto add_rows = [&](SpellingList& list, Status status) {
    for (const ProposedValue& row : findings.values) {
      if (row.attribute_type != type.name || row.status != status) continue;
      list.push_back(row.phrase.text);
      append(list, row.phrase.variants);
    }
  };
  add_rows(texts.accepted, Status::accepted);
  texts.confident = texts.accepted;
  add_rows(texts.confident, Status::confident);
  return texts;
}

void add_accepted_row(const Decision& decision, const PhraseFinder& finder, std::span<const int> covered,
                      const Corpus& corpus, Vocabulary& vocabulary, Findings& findings) {
  const Span span{{}, finder.occurrences(spellings_in(decision))};
  if (span.occurrences.empty() && decision.is_inherited) return;
  Phrase phrase = span.occurrences.empty() ? Phrase() : phrase_of(span, corpus);
  if (decision.kind == Decision::Kind::synonym) {
    for (std::set<std::string> keys; const std::string& text : decision.spellings) {
      phrase.key = synonym_key(decision.wording, text);
      phrase.text = text;
      if (keys.insert(phrase.key).second)
        findings.synonyms.push_back({decision.type, decision.wording, phrase, 1, Status::accepted});
    }
    return;
  }
  phrase = {vocabulary.key_of(decision.spellings.front()), decision.wording, decision.spellings,
            phrase.listings, phrase.example};
  std::erase(phrase.variants, phrase.text);
  const auto gain = std::ranges::count_if(listings_of(span.occurrences, corpus), [&](int listing) {
    return !std::ranges::binary_search(covered, listing);
  });
  findings.values.push_back({decision.type, phrase, 1, Status::accepted, static_cast<int>(gain), {}});
}

template <typename Row>
void sort_rows(std::vector<Row>& rows, const Category& category) {
  std::map<std::string, int> place;
  for (const AttributeType& type : category.types) place.emplace(type.name, place.size());
  std::ranges::stable_sort(rows, {}, [&](const Row& row) {
    return std::pair(place[row.attribute_type], row.status != Status::accepted);
  });
}

}  // namespace

void honour_decisions(Findings& findings, const Category& category, const Corpus& corpus) {
  Vocabulary vocabulary = corpus.vocabulary;
  settle_proposals(findings, category, DecisionIndex(category, vocabulary));

  std::vector<TypeSpellings> of_types;
  SpellingList wanted;
  for (const AttributeType& type : category.types) {
    of_types.push_back(spellings_of_type(type, category, findings));
    append(wanted, of_types.back().confident);
  }
  const PhraseFinder finder(corpus, vocabulary, wanted);
  for (auto texts = of_types.begin(); const AttributeType& type : category.types) {
    const std::vector<int> covered = finder.listings(texts->known);
    findings.coverage.push_back({type.name, static_cast<int>(covered.size()),
                                 static_cast<int>(finder.listings(texts->accepted).size()),
                                 static_cast<int>(finder.listings(texts->confident).size())});
    ++texts;
    for (const Decision& decision : category.decisions) {
      if (adds_to(decision, type)) add_accepted_row(decision, finder, covered, corpus, vocabulary, findings);
    }
  }
  sort_rows(findings.values, category);
  sort_rows(findings.synonyms, category);
}

}  // namespace facetry
