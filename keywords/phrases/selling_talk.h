#pragma once

#include <span>

#include "catalog/category.h"
#include "keywords/phrases/corpus.h"

namespace facetry {

/// Blocks the phrases that speak of the sale and not of the product, such as `free shipping`. The word lists
/// only name suspects. A suspect is kept if it is used as brands are (`Cheap Monday`), or if it is like a
/// value of the `types`.
void block_selling_talk(Corpus& corpus, std::span<const AttributeType> types);

}  // namespace facetry
