#include "catalog/contact_details.h"

#include <gtest/gtest.h>

namespace facetry {
namespace {

TEST(ContactDetails, AreMasked) {
  EXPECT_EQ(mask_contact_details("Red truck, call 555-0142."), "Red truck, call [phone].");
  EXPECT_EQ(mask_contact_details("CALL US NOW: 020 7946 0958 today"), "CALL US NOW: [phone] today");
  EXPECT_EQ(mask_contact_details("(415) 555-0117 1-800-555-0199"), "[phone] [phone]");
  EXPECT_EQ(mask_contact_details("Ask +44 20 7946 0958!"), "Ask [phone]!");
  EXPECT_EQ(mask_contact_details("Write to jo.k+rc@shop.example.com."), "Write to [e-mail].");
}

TEST(ContactDetails, AreFoundAsByteRanges) {
  const std::string_view text = "Crème: call 555-0142";
  const auto ranges = find_contact_details(text);
  ASSERT_EQ(ranges.size(), 1);
  EXPECT_EQ(text.substr(ranges[0].begin, ranges[0].end - ranges[0].begin), "555-0142");
}

TEST(ContactDetails, ProductNumbersAreNone) {
  for (const char* text : {"100-2400 mAh", "200-2400 mAh", "Body +18-55mm 55-200mm", "887276847795", "L@@K",
                           "DSC-415-555-0117", "Part 920-0027", "1080p@29.97fps", "Phone 850-1900 MHz",
                           "GSM 850 900 1800", "ISBN 978-0-306-40615-7", "Call of Duty 2019-2020"}) {
    EXPECT_EQ(mask_contact_details(text), text);
  }
}

}  // namespace
}  // namespace facetry
