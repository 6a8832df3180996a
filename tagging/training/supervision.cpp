#include "tagging/training/supervision.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/digest.h"
#include "base/text.h"

namespace facetry {
namespace {

// A proposal needs a high score, because no one has reviewed it and it would be tagged in every listing.
constexpr float kLeastProposal = 0.85F;
constexpr std::size_t kMostTitles = 10'000;
constexpr std::size_t kMostOtherTitles = 1500;

/// A dictionary keeps the first phrase of a spelling, so the surest come first.
void add_phrases(Supervision& supervision, const Category& category,
                 std::span<const ProposedValue> proposals) {
  for (const AttributeType& type : category.types) {
    const int label = supervision.label_of(type.name);
    if (label == kOutside) continue;
    for (const KnownValue& value : type.values)
      supervision.phrases.push_back({value.text, value.text, label});
    for (const KnownValue& value : type.values) {
      for (const std::string& synonym : value.synonyms)
        supervision.phrases.push_back({synonym, value.text, label});
    }
  }
  for (const Decision& decision : category.decisions) {
    const int label = supervision.label_of(decision.type);
    if (decision.kind != Decision::Kind::not_value || (label == kOutside && !decision.type.empty())) continue;
    for (const std::string& spelling : decision.spellings)
      supervision.phrases.push_back({spelling, "", label, 0});
  }
  for (const auto& proposal : proposals) {
    const int label = supervision.label_of(proposal.attribute_type);
    if (label == kOutside || proposal.score < kLeastProposal || proposal.status == Status::accepted) continue;
    supervision.phrases.push_back({proposal.phrase.text, proposal.phrase.text, label, proposal.score});
    for (const std::string& variant : proposal.phrase.variants)
      supervision.phrases.push_back({variant, proposal.phrase.text, label, proposal.score});
  }
}

void keep_some(std::vector<const LabelledTitle*>& titles, std::size_t most) {
  std::ranges::stable_sort(titles, {},
                           [](const LabelledTitle* one) { return feature("order", hash_of(one->title)); });
  titles.resize(std::min(titles.size(), most));
}

}  // namespace

int Supervision::label_of(std::string_view type) const {
  auto found = std::ranges::find(types, type, &TaggedType::name);
  if (found == types.end())
    found = std::ranges::find(types, comparable(type),
                              [](const TaggedType& one) { return comparable(one.name); });
  return found == types.end() ? kOutside : static_cast<int>(found - types.begin()) + 1;
}

std::string Supervision::digest() const {
  Digest digest;
  for (const auto& [name, policy] : types)
    digest.add(fmt::format("{}\n{}\n", name, static_cast<int>(policy)));
  for (const auto& [text, value, label, score] : phrases)
    digest.add(fmt::format("{}\n{}\n{} {}\n", text, value, label, score));
  for (const auto* list : {&titles, &others}) {
    digest.add("\n");
    for (const LabelledTitle* title : *list) {
      digest.add(title->title);
      for (const auto& [type, value] : title->mentions) digest.add(fmt::format("\n{}\n{}\n", type, value));
    }
  }
  return digest.finish();
}

Supervision supervision_for(const Category& category, std::span<const ProposedValue> proposals,
                            std::span<const LabelledTitle> labelled) {
  Supervision supervision;
  std::set<std::string> named;
  for (const AttributeType& type : category.types) {
    if (!type.values.empty() || type.policy == Policy::ignored) named.insert(comparable(type.name));
    if (!type.values.empty() && type.policy != Policy::ignored)
      supervision.types.push_back({type.name, type.policy});
  }
  const CategoryPath path(category.name);
  std::map<std::string_view, bool> holds_here;
  for (const LabelledTitle& title : labelled) {
    const auto [entry, is_new] = holds_here.try_emplace(title.category);
    if (is_new) entry->second = CategoryPath(title.category).contains(path);
    (entry->second ? supervision.titles : supervision.others).push_back(&title);
    if (!entry->second) continue;
    for (const auto& [type, value] : title.mentions) {
      if (named.insert(comparable(type)).second) supervision.types.push_back({type});
    }
  }
  std::map<std::string_view, bool> is_shared;
  const auto has_shared_type = [&](const Attribute& mention) {
    const auto [entry, is_new] = is_shared.try_emplace(mention.first);
    if (is_new) entry->second = supervision.label_of(mention.first) != kOutside;
    return entry->second;
  };
  std::erase_if(supervision.others, [&](const LabelledTitle* title) {
    return std::ranges::none_of(title->mentions, has_shared_type);
  });
  keep_some(supervision.titles, kMostTitles);
  keep_some(supervision.others, kMostOtherTitles);
  add_phrases(supervision, category, proposals);
  return supervision;
}

std::vector<Listing> sample_of(const SpooledCategory& spooled) {
  std::map<Feature, Listing> lowest;
  for (const Chunk& chunk : spooled.chunks) {
    for (Listing& listing : chunk.load()) {
      const Feature order = feature("order", hash_of(listing.title));
      if (lowest.size() == kSampleSize && order > lowest.rbegin()->first) continue;
      Listing& kept = lowest[order];
      if (kept.title.empty() ||
          std::tie(kept.description, kept.brand) < std::tie(listing.description, listing.brand))
        kept = std::move(listing);
      if (lowest.size() > kSampleSize) lowest.erase(std::prev(lowest.end()));
    }
  }
  std::vector<Listing> sample;
  sample.reserve(lowest.size());
  for (auto& [order, listing] : lowest) sample.push_back(std::move(listing));
  return sample;
}

}  // namespace facetry
