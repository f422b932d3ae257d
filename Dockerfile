FROM node:24-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination .

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /source/orbit-arcade-*.tgz .
RUN npm init --yes && npm install --omit=dev ./orbit-arcade-*.tgz && rm orbit-arcade-*.tgz
RUN mkdir data && chown 1000 data
USER node
ENV HOST=0.0.0.0 DATABASE_URL=data/orbit-arcade.db
VOLUME /app/data
EXPOSE 8080
CMD ["node", "node_modules/.bin/orbit-arcade", "serve"]
