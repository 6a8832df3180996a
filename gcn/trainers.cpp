#include "gcn/trainers.h"

#include <dlfcn.h>
#include <fmt/core.h>

#include <filesystem>
#include <stdexcept>

#include "base/installation.h"

namespace facetry {
namespace {

const Trainers& load_trainers() {
  // The module is opened by its full path, because the sanitizers' dlopen ignores a program's run path.
  const std::filesystem::path path = installation() / FACETRY_TORCH_MODULE;
  void* module = dlopen(path.c_str(), RTLD_LAZY | RTLD_LOCAL);
  void* entry = module != nullptr ? dlsym(module, "facetry_trainers") : nullptr;
  if (entry == nullptr) {
    throw std::runtime_error(fmt::format(
        "cannot load the training module: {}. Check that {} exists and that LibTorch is installed.",
        dlerror(), path.string()));
  }
  return *reinterpret_cast<decltype(&facetry_trainers)>(entry)();
}

}  // namespace

const Trainers& trainers() {
  static const Trainers& loaded = load_trainers();
  return loaded;
}

}  // namespace facetry
