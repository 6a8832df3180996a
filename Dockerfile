FROM debian:12-slim AS build
COPY . /facetry
WORKDIR /facetry
RUN tools/install-packages && tools/fetch-model \
 && cmake --preset release -DBUILD_TESTING=OFF -DCMAKE_UNITY_BUILD=ON && cmake --build build \
 && cpack --config build/CPackConfig.cmake

FROM debian:12-slim
COPY --from=build /facetry/build/facetry_*.deb /tmp/
COPY --from=build /root/.cache/facetry /var/cache/facetry
ENV XDG_CACHE_HOME=/var/cache
RUN apt-get -qq update && apt-get -qq install --yes --no-install-recommends /tmp/facetry_*.deb \
 && rm -rf /tmp/*.deb /var/lib/apt/lists
WORKDIR /data
ENTRYPOINT ["facetry"]
