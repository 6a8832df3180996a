#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <stdexcept>
#include <string_view>

/// These functions check the arguments of the numerical stages. Each throws std::invalid_argument, naming the
/// bad value.
namespace facetry {

template <typename Number>
void require_at_least(std::string_view name, Number value, int least) {
  if (value >= static_cast<Number>(least)) return;
  throw std::invalid_argument(fmt::format("{} is {}, but must be at least {}", name, value, least));
}

/// Requires that 0 <= value < end.
template <typename Number>
void require_below(std::string_view name, Number value, std::int64_t end) {
  if (value >= 0 && static_cast<double>(value) < static_cast<double>(end)) return;
  throw std::invalid_argument(fmt::format("{} is {}, but must be at least 0 and below {}", name, value, end));
}

template <typename Table>
void require_shape(std::string_view name, const Table& table, std::int64_t rows, std::int64_t columns) {
  if (table.rows() == rows && table.cols() == columns) return;
  throw std::invalid_argument(fmt::format("the shape of {} is {} by {}, but must be {} by {}", name,
                                          table.rows(), table.cols(), rows, columns));
}

template <typename Table>
void require_finite(std::string_view name, const Table& table) {
  // Zero times NaN or infinity is NaN. This test is several times faster than allFinite(), which does not
  // vectorise.
  if ((table * 0).sum() == 0) return;
  throw std::invalid_argument(fmt::format("{} must hold no NaN and no infinity", name));
}

}  // namespace facetry
