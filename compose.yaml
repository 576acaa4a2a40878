# One server with SQLite, behind Caddy, which gets its TLS certificate.
# docs/lasting-address.md has the steps.
#
#   echo DOMAIN=game.example.org > .env
#   docker compose up --build --detach

# Not the name in deploy/cluster.yaml, so that starting this never replaces a running cluster.
name: secret-hitler-sqlite

services:
  server:
    build: .
    restart: unless-stopped
    env_file: .env  # for any other SECRET_HITLER_ setting
    environment:
      SECRET_HITLER_PUBLIC_URL: https://${DOMAIN:?write DOMAIN=your.name in .env}
      SECRET_HITLER_TRUSTED_PROXIES: &subnet ${PROXY_SUBNET:-172.29.84.0/24}
    volumes:
      - games:/data
    stop_grace_period: 30s

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      server:
        condition: service_healthy

networks:
  default:
    # Without IPv6 here, Docker relays IPv6 players from one address of its own, and they share its
    # limits. Before Docker Engine 27, this also needs ip6tables in daemon.json.
    enable_ipv6: true
    ipam:
      config:
        - subnet: *subnet  # fixed, so that the server knows whose X-Forwarded-For to believe
        - subnet: ${PROXY_SUBNET_V6:-fd5e:c4e7:84::/64}

volumes:
  games:
  certificates:
