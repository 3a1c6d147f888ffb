# Playhall behind Caddy, which gets and renews the certificate. See docs/hosting.md.
name: playhall

services:
  playhall:
    build: .
    restart: unless-stopped
    environment:
      PLAYHALL_TRUSTED_PROXY: &caddy-address 10.87.65.2
    volumes:
      - hall:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    ulimits:
      nofile: 65536

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - playhall
    environment:
      DOMAIN: ${DOMAIN:?set it to the name of the site, as in DOMAIN=play.example.org}
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: *caddy-address
    ulimits:
      nofile: 65536

networks:
  default:
    ipam:
      config:
        # Other containers get their addresses from the range, so none can take Caddy's.
        - subnet: 10.87.65.0/24
          ip_range: 10.87.65.128/25
          gateway: 10.87.65.1

volumes:
  hall:
  certificates:
