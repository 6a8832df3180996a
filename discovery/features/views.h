#pragma once

#include <vector>

#include "discovery/features/candidates.h"
#include "discovery/features/view.h"
#include "keywords/words/wordnet.h"

namespace facetry {

/// Scales the rows to length 1, subtracts their mean and scales them again. A row of zeros stays as it is.
Matrix centred_directions(Matrix rows);

/// Returns [spans, dimensions]: the sum of each span's word vectors, centred by `centred_directions`.
Matrix span_vectors(std::span<const Span> spans, const Matrix& word_vectors);

/// Builds the views of the spans' neighbours, forms, positions and meanings. `fasttext` and `pretrained` are
/// [words, dimensions].
std::vector<View> build_views(const Candidates& candidates, const WordNet& wordnet,
                              const SparseMatrix& cooccurrence, const Matrix& fasttext,
                              const Matrix& pretrained);

}  // namespace facetry
