#pragma once

#include <string>
#include <string_view>

namespace facetry {

/// The mask replaces each code point of a contact detail, so offsets still index the user's text. It is part
/// of no token, and no phrase crosses it.
inline constexpr std::string_view kMask = "█";

/// Returns the text with its phone numbers and e-mail addresses masked. Text is masked as it is read, so
/// later stages need not call this.
std::string mask_contact_details(std::string text);

inline bool holds_mask(std::string_view text) { return text.find(kMask) != std::string_view::npos; }

/// Whether a text that stands under a heading, such as `Phone` or `Part number`, holds a contact detail.
bool has_contact_details(std::string_view text, std::string_view heading = "");

/// Replaces a seller's name that holds a contact detail with a pseudonym, which is the same in every file and
/// run.
std::string seller_without_contact_details(std::string seller);

}  // namespace facetry
