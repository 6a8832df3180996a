#include "discovery/naming/type_index.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/text.h"

namespace facetry {
namespace {

constexpr std::size_t kMostIndexedValues = 2000;
constexpr char kAnyNumber = '#';
constexpr float kUnrelatedCosine = 0.55F;
/// The team's own name for the very same values should win over the span encoder's.
constexpr float kWeightOfAWording = 1.6F;

/// The value without its amounts, so that `8 oz` finds `12 Ounces`. Empty for a bare number.
std::string value_pattern(std::span<const WordId> value, const Vocabulary& vocabulary) {
  std::string pattern;
  for (const WordId id : value) {
    const std::string& key = vocabulary[id].key;
    const std::size_t amount = std::min(key.find_first_not_of("0123456789.,"), key.size());
    if (amount > 0) pattern += kAnyNumber;
    pattern += key.substr(amount);
  }
  return pattern.find_first_not_of(kAnyNumber) == std::string::npos ? "" : pattern;
}

struct PooledType {
  std::string name;
  std::set<CategoryPath> categories;
  std::vector<std::vector<WordId>> values;
};

std::map<std::string, PooledType> pool_by_name(const Taxonomy& taxonomy, Vocabulary& vocabulary) {
  std::map<std::string, PooledType> pools;
  for (const auto& [path, branch] : taxonomy.branches) {
    for (const Taxonomy::Entry& entry : branch.entries) {
      if (entry.value.text.empty()) continue;
      PooledType& pool = pools[comparable(entry.attribute_type)];
      if (pool.name.empty()) pool.name = entry.attribute_type;
      pool.categories.insert(path);
      if (pool.values.size() < kMostIndexedValues) pool.values.push_back(vocabulary.add(entry.value.text));
    }
  }
  return pools;
}

}  // namespace

TypeIndex::TypeIndex(const Taxonomy& taxonomy, const Lexicon& lexicon) : pretrained_(lexicon.pretrained) {
  Vocabulary vocabulary(lexicon.wordnet);
  for (const auto& [key, pool] : pool_by_name(taxonomy, vocabulary)) {
    const ValueSample sample{vocabulary, {pool.values.begin(), pool.values.end()}};
    std::map<std::string, float> shares;
    for (const auto value : sample.values) shares[value_pattern(value, vocabulary)] += sample.share();
    shares.erase("");
    // One category's millimetres are focal lengths, another's are widths: a unit that only one category uses
    // for the type is weak evidence.
    const float trust_in_units = pool.categories.size() > 1 ? 1 : 0.55F;
    for (const auto& [pattern, share] : shares) {
      const bool is_quantity = pattern.starts_with(kAnyNumber);
      holders_[pattern].push_back({static_cast<int>(types_.size()),
                                   is_quantity ? trust_in_units * std::sqrt(share) : kWeightOfAWording});
    }
    types_.push_back({pool.name, pretrained_ ? sample.direction(*pretrained_) : Vector()});
  }
}

std::vector<NameCandidate> TypeIndex::names_for(const ValueSample& members) const {
  std::vector<float> held(types_.size());
  for (const auto member : members.values) {
    const auto found = holders_.find(value_pattern(member, members.vocabulary));
    if (found == holders_.end()) continue;
    for (const Holder holder : found->second) held[holder.type] += holder.weight * members.share();
  }
  const Vector direction = pretrained_ ? members.direction(*pretrained_) : Vector();
  std::vector<NameCandidate> ideas;
  for (std::size_t type = 0; type < types_.size(); ++type) {
    const float similarity = std::max(types_[type].direction.dot(direction) - kUnrelatedCosine, 0.0F);
    const float score = 1.2F * held[type] + 2 * similarity;
    if (score > 0) ideas.push_back({types_[type].name, score});
  }
  return ideas;
}

}  // namespace facetry
