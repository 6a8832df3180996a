#pragma once

#include "base/matrix.h"

namespace facetry {

/// Takes the scores of one passage's spans, [tokens, widths], where cell (i, w) is the span of the tokens i
/// to i + w. Returns the probability of each under a semi-Markov CRF (Sarawagi & Cohen 2004), in which a
/// token outside every span scores 0. A span that passes the last token has the probability 0.
Matrix span_marginals(const Matrix& scores);

}  // namespace facetry
