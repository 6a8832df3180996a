#pragma once

#include <span>

#include "catalog/category.h"
#include "keywords/corpus.h"

namespace facetry {

/// Blocks the phrases that speak of the sale and not of the product, such as `free shipping`. The word lists
/// only raise the suspicion. It is dropped for a phrase that is used as brands are (`Cheap Monday`), and for
/// one that is like a value of the `types`.
void block_selling_talk(Corpus& corpus, std::span<const AttributeType> types);

}  // namespace facetry
