#pragma once

#include <string>

#include "project/project.h"

// What `facetry answers` prints about a subtree.
namespace facetry {

void print_progress(Project& project, const std::string& subtree);
void print_history(Project& project, const std::string& subtree);
void print_conflicts(Project& project, const std::string& subtree);
void print_unmatched(Project& project, const std::string& subtree);

}  // namespace facetry
