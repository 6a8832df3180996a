#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace facetry {

/// Removes white space from both ends, including no-break spaces, zero-width spaces and stray byte order
/// marks.
std::string_view trim(std::string_view text);

/// Splits a text and trims the parts. Empty parts are left out.
std::vector<std::string> split(std::string_view text, char separator);

/// Replaces each line break with a space.
std::string one_line(std::string text);

/// Applies Unicode's NFKC case folding, so that `ＲＥＤ` becomes `red`. The forms in which texts are compared
/// build on it:
///
/// - `comparable` serves the names of categories, types and people. It also drops white space.
/// - `column_key` serves the names of columns. It also drops white space and punctuation.
/// - `fold_keeping_accents` (keywords/) serves look-ups in word lists. It also drops apostrophes.
/// - `fold` (keywords/) serves the words of listings. It also drops apostrophes and Latin accents.
/// - `answer_form` (eval/) serves answer keys. It keeps letters and digits, with a space between words.
///
/// Stored ids and models depend on these forms, so their results must not change.
std::string fold_case_and_forms(std::string_view text);

/// Returns a name with its case and forms folded, and without white space.
std::string comparable(std::string_view name);

/// Returns the `comparable` form of a column's or a type's name, without punctuation.
std::string column_key(std::string_view name);

/// Folds the case, but keeps compatibility forms, for text that is exported or must stay distinct.
std::string lower_case(std::string_view text);

/// Joins the parts with `|`, which is how a cell holds a list.
std::string join_list(std::span<const std::string> parts);

/// Formats names as `"a", "b"` for a message.
std::string quoted_list(std::span<const std::string> names);

/// Formats a count as `1 row` or `2 rows` for a message.
std::string counted(std::size_t count, std::string_view one, std::string_view many);

}  // namespace facetry
