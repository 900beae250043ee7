# One image for every service. From the repository's root: docker build -f deploy/Dockerfile -t invigil .
# Debian rather than Alpine, because Temporal's worker needs glibc.
FROM node:24.16.0-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:24.16.0-bookworm-slim
# Temporal's worker takes its trusted roots from the system, not from Node.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends ca-certificates \
  && rm -rf /var/lib/apt/lists/* \
  && ln -s /app/dist/invigil.js /usr/local/bin/invigil
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json /app/LICENSE ./
COPY --from=build /app/scenarios scenarios
COPY --from=build /app/dist dist
ENV NODE_ENV=production \
  INVIGIL_HOST=0.0.0.0 \
  INVIGIL_METRICS_HOST=0.0.0.0 \
  INVIGIL_INSTALL=never
# By number, so that Kubernetes can see that it is not root.
USER 1000:1000
EXPOSE 7420
ENTRYPOINT ["invigil"]
CMD ["--help"]
