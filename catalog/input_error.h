#pragma once

#include <stdexcept>

namespace facetry {

/// A fault in what the user gave us. The message names the file, the row and the remedy.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace facetry
