#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "catalog/glossary.h"

namespace facetry {

enum class Status { review, confident, accepted, conflict };

/// A phrase as sellers wrote it.
struct Phrase {
  std::string key;   ///< The same for all its spellings, and from run to run. Row ids are made from it.
  std::string text;  ///< The commonest spelling.
  std::vector<std::string> variants;
  int listings = 0;
  std::string example;
  std::vector<std::string> more_examples = {};
};

struct ProposedValue {
  std::string attribute_type;
  Phrase phrase;
  float score = 0;
  Status status = Status::review;
  int coverage_gain = 0;
  std::vector<std::string> similar_to;
};

struct NewTypeMember {
  Phrase phrase;
  float score = 0;
};

/// Two branches of a tree, and how unlike they are. With n leaves, fork i is the branch n + i.
struct Fork {
  int left = 0;
  int right = 0;
  float height = 0;
};

/// A name that a proposed type might have.
struct NameIdea {
  std::string name;
  float score = 0;  ///< About 1 for a name that fits every member, whatever its source.
};

struct NewType {
  std::string suggested_name;
  float score = 0;
  std::vector<NewTypeMember> members;
  std::vector<Fork> tree = {};           ///< Its leaves are the first members.
  std::vector<NameIdea> own_names = {};  ///< The ideas that owe nothing to the taxonomy.
};

struct ProposedSynonym {
  std::string attribute_type;
  std::string value;  ///< The known value, as the taxonomy spells it.
  Phrase synonym;
  float score = 0;
  Status status = Status::review;
};

/// How many listings hold a value of a type.
struct Coverage {
  std::string attribute_type;
  int known = 0;      ///< One of the taxonomy's.
  int accepted = 0;   ///< Or an accepted one.
  int confident = 0;  ///< Or a confident proposal.
};

/// A value on a map where alike values lie close, before and after training. Each axis runs from 0 to 1.
struct MapPoint {
  std::string text;
  std::string attribute_type;
  bool is_known = false;
  std::array<float, 2> before = {};
  std::array<float, 2> after = {};
};

/// The result of one category's job. Every list is in the order of the reports.
struct Findings {
  std::vector<ProposedValue> values;
  std::vector<NewType> new_types;
  std::vector<ProposedSynonym> synonyms;
  Glossary glossary;
  std::vector<Coverage> coverage;
  std::vector<MapPoint> map;
  std::vector<std::string> notes;  ///< Why a report is short or empty.
  std::vector<std::pair<std::string, int>> counts;
  std::vector<std::pair<std::string, double>> stage_seconds;
  bool is_reused = false;  ///< From the cache, and so without counts or seconds.
};

/// How many rows a category has in the reports.
struct RowCounts {
  std::size_t values = 0;
  std::size_t new_values = 0;  ///< Those that are not accepted.
  std::size_t confident = 0;
  std::size_t new_types = 0;
  std::size_t synonyms = 0;
  std::size_t new_synonyms = 0;
};

/// What became of one category's job.
struct CategoryResult {
  std::string category;  ///< As the listings spell it.
  std::size_t listings = 0;
  Findings findings;  ///< Empty after a failure.
  std::optional<std::string> failure;
  double seconds = 0;
  RowCounts rows = {};
};

}  // namespace facetry
