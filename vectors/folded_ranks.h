#pragma once

#include <absl/container/flat_hash_map.h>
#include <optional>
#include <string>
#include <string_view>

#include "keywords/code_points.h"

namespace facetry {

/// Finds folded words in a list that has case and accents. Of the spellings that fold alike, the first wins.
class FoldedRanks {
 public:
  void add(std::string_view spelling) { ranks_.try_emplace(fold(spelling), size_++); }

  [[nodiscard]] int size() const { return size_; }

  [[nodiscard]] std::optional<int> find(const std::string& folded) const {
    const auto entry = ranks_.find(folded);
    return entry == ranks_.end() ? std::nullopt : std::optional(entry->second);
  }

 private:
  absl::flat_hash_map<std::string, int> ranks_;
  int size_ = 0;
};

}  // namespace facetry
