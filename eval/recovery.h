#pragma once

#include <optional>
#include <string>
#include <vector>

#include "catalog/findings.h"
#include "eval/holdout.h"

namespace facetry {

/// What became of a hidden value of a type that stayed.
struct ValueRecovery {
  std::string value;
  /// In its type's list, from 1. Other hidden values above it do not count against it.
  std::optional<int> rank = {};
  bool is_confident = false;
  std::optional<std::string> mistaken_for = {};  ///< Another type, under which it is marked confident.
};

struct KnownTypeRecovery {
  std::string type;
  std::vector<ValueRecovery> values;
};

/// A hidden type against the proposed type that holds most of its values.
struct HiddenTypeRecovery {
  std::string type;
  int values = 0;
  int together = 0;  ///< How many of them that cluster holds. If none, there is no such cluster.
  int cluster = 0;   ///< As `new_types.csv` numbers it.
  int cluster_size = 0;
};

struct Recovery {
  std::vector<KnownTypeRecovery> known_types;
  std::vector<HiddenTypeRecovery> hidden_types;
  std::vector<std::string> notes;
};

/// How much of what was hidden is among the findings for the rest.
Recovery measure_recovery(const Holdout& holdout, Findings findings);

}  // namespace facetry
