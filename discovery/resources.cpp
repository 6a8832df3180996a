#include "discovery/resources.h"

#include "base/digest.h"
#include "base/file.h"
#include "vectors/formats/fingerprint.h"

namespace facetry {

std::shared_ptr<const SpanEncoder> load_span_encoder() {
  std::optional<EncoderTables> tables = fetched_encoder_tables();
  if (!tables) return nullptr;
  return std::make_shared<const SpanEncoder>(read_encoder_network(shipped_span_encoder()),
                                             std::move(*tables));
}

Resources load_resources(const ResourcePaths& paths) {
  Resources resources{load_lexicon(paths.pretrained), read_link_model(paths.link_model)};
  resources.digest = program_digest() + sha256(read_file(paths.link_model)) +
                     (paths.pretrained ? fingerprint_vectors(*paths.pretrained) : "");
  if (paths.pretrained && !resources.model.without.contains(ModelPart::encoder))
    resources.encoder = load_span_encoder();
  if (resources.encoder) resources.digest += sha256_of_file(shipped_span_encoder());
  return resources;
}

}  // namespace facetry
