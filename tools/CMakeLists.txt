add_subdirectory(cli)
add_subdirectory(papers)
add_subdirectory(teach)
