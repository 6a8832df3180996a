#pragma once

#include "tests/support/program.h"
#include "tests/support/tables.h"

namespace facetry {

/// With a small made-up shop in `shop.csv`.
class ShopTest : public ProgramTest {
 protected:
  ShopTest() {
    folder.write("shop.csv",
                 "id,category,title,price,seller\n"
                 "case1,Tech//Phones,Spigen Slim Case for iPhone 7,9.99,a\n"
                 "case2,Tech//Phones,Spigen Slim Case for iPhone 7 - Free Shipping,$11.00,b\n"
                 "case3,Tech//Phones,Wexel Leather Case for Galaxy S8,25,a\n"
                 "bare,Tech//Phones,Apple iPhone 7 64GB Case,12,c\n"
                 "small1,Tech//Phones,Apple iPhone 7 64GB Smartphone,300,a\n"
                 "small2,Tech//Phones,Brand New Apple iPhone 7 64 GB Smartphone Free Shipping,310,b\n"
                 "large,Tech//Phones,Apple iPhone 7 128GB Smartphone,350,c\n"
                 "his1,Sport,Nike Men's Air Max 90 Running Shoes,90,a\n"
                 "his2,Sport,Nike Air Max 90 Running Shoes for Men,95,b\n"
                 "hers,Sport,Nike Women's Air Max 90 Running Shoes,90,c\n"
                 "deck,Sport,Girl Skateboards Classic Maple Deck 8.25 Inch,60,a\n"
                 "=1+1,Sport,=Wexel 红色 Café Kart for Kids,,a\n");
  }

  /// One column of a report, by id.
  std::map<std::string, std::string> by_id(std::string_view report, const std::string& column) const {
    const std::vector<std::string> cells = cells_of(at(report), column);
    std::map<std::string, std::string> found;
    for (std::size_t i = 0; const std::string& id : cells_of(at(report), "id")) found[id] = cells[i++];
    return found;
  }
};

}  // namespace facetry
