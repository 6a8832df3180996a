#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tagging/tagger.h"

namespace facetry {

/// A file that is written a listing at a time.
struct MentionFile {
  std::string name;
  std::string header;
  std::function<void(std::string& text, std::string_view category, const Listing&, const Tagged&)> append;
};

/// `mentions.csv`: a row for each mention.
MentionFile mentions_csv();

/// `mentions.jsonl`: a line for each listing.
MentionFile mentions_jsonl();

/// `attributes.csv`: a row for each listing, and a column for each of these types and the built-in ones.
MentionFile attributes_csv(std::vector<std::string> types);

/// `mentions.conll`: a line for each token, with its IOB tags in the taxonomy and in the title's structure.
MentionFile mentions_conll();

}  // namespace facetry
