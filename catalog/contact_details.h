#pragma once

#include <string>
#include <string_view>

namespace facetry {

/// It stands for each code point of a contact detail, so offsets still index the user's text. It is no part
/// of any token, and divides the words on its two sides.
inline constexpr std::string_view kMask = "█";

/// The text with its phone numbers and e-mail addresses masked. Only the readers of sellers' text need it.
std::string mask_contact_details(std::string text);

inline bool holds_mask(std::string_view text) { return text.find(kMask) != std::string_view::npos; }

/// Whether a text that stands under a heading, such as `Phone` or `Part number`, holds a contact detail.
bool has_contact_details(std::string_view text, std::string_view heading = "");

/// A name that holds a contact detail becomes a pseudonym, which is the same in every file and run.
std::string seller_without_contact_details(std::string seller);

}  // namespace facetry
