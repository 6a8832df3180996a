# Writes FOLDER/assets.cpp, which defines what pages/assets.h declares.
file(READ ${FOLDER}/app.js app)
file(READ ${FOLDER}/report.js report)
file(READ ${FOLDER}/style.css style)
file(WRITE ${FOLDER}/assets.cpp "#include \"pages/assets.h\"
const std::string_view facetry::kAppScript = R\"asset(${app})asset\";
const std::string_view facetry::kReportScript = R\"asset(${report})asset\";
const std::string_view facetry::kStyleSheet = R\"asset(${style})asset\";
")
