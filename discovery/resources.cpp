#include "discovery/resources.h"

#include "base/digest.h"
#include "base/file.h"
#include "vectors/formats/fingerprint.h"

namespace facetry {

Resources load_resources(const ResourcePaths& paths) {
  Resources resources{load_lexicon(paths.pretrained), read_link_model(paths.link_model)};
  resources.digest = program_digest() + sha256(read_file(paths.link_model)) +
                     (paths.pretrained ? fingerprint_vectors(*paths.pretrained) : "");
  return resources;
}

}  // namespace facetry
