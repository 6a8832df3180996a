#include <cstdint>
#include <cstdlib>

#include "facetry/input.h"
#include "io/answers/backup.h"
#include "io/answers/sheet.h"
#include "io/feed/contact_details.h"
#include "io/feed/feed.h"
#include "io/feed/markup.h"
#include "io/feed/taxonomy_reader.h"
#include "keywords/words/tokens.h"
#include "tests/support/scratch_folder.h"
#include "vectors/pretrained.h"

namespace facetry {
namespace {

/// InputError is the one way in which a reader may fail.
void attempt(const auto& read) try { read(); } catch (const InputError&) {
  return;
}

void read_as_text(std::string_view text) {
  for (const Token& token : tokenize(mask_contact_details(strip_markup(text)) + std::string(text))) {
    if (token.begin >= token.end) std::abort();
  }
}

void read_as_everything(std::string_view bytes) {
  static const ScratchFolder folder;
  const std::filesystem::path file = folder.write("input", bytes);
  attempt([&] {
    for (const Category& category : read_catalog({{file}}).categories)
      read_as_text(category.listings.front().title);
  });
  attempt([&] { read_taxonomy(file); });
  attempt([&] { read_sheet(file); });
  attempt([&] { read_backup(file); });
  for (const char* name : {"vectors.vec", "vectors.bin"})
    attempt([&] {
      return load_pretrained(folder.write(name, bytes))->look_up(std::vector<std::string>{"red", "kart"});
    });
}

}  // namespace
}  // namespace facetry

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  facetry::read_as_everything({reinterpret_cast<const char*>(data), size});
  return 0;
}
