#pragma once

#include <type_traits>

#include "gcn/trainers.h"

namespace facetry {

// These functions implement the members of Trainers, and take their signatures from there.
std::remove_pointer_t<decltype(Trainers::classify_nodes)> train_node_classifier;
std::remove_pointer_t<decltype(Trainers::predict_links)> train_link_predictor;
std::remove_pointer_t<decltype(Trainers::fit_members)> train_members;

}  // namespace facetry
