#pragma once

// The whole public API. Each command of the program has a function here, which takes its options and returns
// its result. Bad input throws InputError, and a fault of the machine, such as a full disk, throws another
// std::exception.
#include "facetry/discovery.h"
#include "facetry/labelling.h"
#include "facetry/review.h"
#include "facetry/tagging.h"
#include "facetry/training.h"
