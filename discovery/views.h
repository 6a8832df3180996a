#pragma once

#include <vector>

#include "discovery/candidates.h"
#include "discovery/view.h"
#include "keywords/wordnet.h"

namespace facetry {

/// Each row's direction from the mean of the directions. A row of zeros stays as it is.
Matrix centred_directions(Matrix rows);

/// [spans, dimensions]: the sum of each span's words' vectors, as a direction from the mean of them all.
Matrix span_vectors(std::span<const Span> spans, const Matrix& word_vectors);

/// The spans' neighbours, forms, positions and meanings. The two tables are [words, dimensions].
std::vector<View> build_views(const Candidates& candidates, const WordNet& wordnet,
                              const SparseMatrix& cooccurrence, const Matrix& fasttext,
                              const Matrix& pretrained);

}  // namespace facetry
