FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN mkdir /packed && npm pack --pack-destination /packed

FROM node:22-bookworm-slim
RUN --mount=from=build,source=/packed,target=/packed \
    npm install --global /packed/baton-builder-*.tgz \
    && npm cache clean --force \
    && install -d -o node -g node /data
USER node
WORKDIR /data
ENV BATON_DATA_DIR=/data BATON_LOG_LEVEL=info
VOLUME /data
EXPOSE 9090
ENTRYPOINT ["baton"]
CMD ["serve", "--host", "0.0.0.0"]
