FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm run build && npm prune --omit=dev
RUN mkdir /data

FROM node:24-slim
WORKDIR /app
COPY --from=build /app/package.json package.json
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build --chown=node:node /data /data
ENV NODE_ENV=production HANOI_HOST=0.0.0.0 HANOI_DATA=/data
USER node
VOLUME /data
EXPOSE 3000
# Not through npm, which would end the container before the last save.
CMD ["node", "dist/server/cli/main.js", "serve"]
