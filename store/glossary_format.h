#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "catalog/glossary.h"

namespace facetry {

/// MessagePack. The weight of a link takes one byte, which keeps it to within 0.002.
std::string encode_glossary(const Glossary& glossary);

/// Nothing if the bytes are cut short or are no glossary.
std::optional<Glossary> decode_glossary(std::string_view bytes);

}  // namespace facetry
