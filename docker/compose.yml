# nginx, two workers and PostgreSQL. docs/deployment.md says what goes in .env and tls/.
name: sds

x-worker: &worker
  build: {context: .., dockerfile: docker/Dockerfile}
  command: [serve, "${SDS_DOMAIN:-care}", --host, 0.0.0.0, --nlu, "${SDS_NLU:-minilm}", --calls, "${SDS_CALLS:-8}",
            --lang, "${SDS_LANG:-}"]
  environment:
    SDS_TOKEN: ${SDS_TOKEN:?put a secret of at least 16 characters in .env}
    SDS_URL: ${SDS_URL:-}
    SDS_DB: postgresql://sds@postgres/sds
    PGPASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
    TWILIO_AUTH_TOKEN: ${TWILIO_AUTH_TOKEN:-}
    FORWARDED_ALLOW_IPS: "*"  # only nginx is published, and it names the client itself
    TZ: ${TZ:-UTC}
  volumes: ["models:/models"]
  depends_on:
    postgres: {condition: service_healthy}
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 20s
  restart: unless-stopped

services:
  nginx:
    image: nginxinc/nginx-unprivileged:stable-alpine
    entrypoint: [nginx, -p, /tmp, -e, stderr, -c, /etc/nginx/nginx.conf]
    ports: ["${SDS_PORT:-8443}:8443"]
    volumes: ["./nginx.conf:/etc/nginx/nginx.conf:ro", "./tls:/etc/nginx/tls:ro"]
    depends_on:  # it looks their addresses up once, so it restarts when they are replaced
      worker1: {condition: service_healthy, restart: true}
      worker2: {condition: service_healthy, restart: true}
    restart: unless-stopped

  worker1: *worker
  worker2: *worker

  postgres:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: sds
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password in .env}
    volumes: ["conversations:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sds]
      interval: 5s
    restart: unless-stopped

  # With `--profile rasa`, SDS_NLU=rasa:http://rasa:5005, and a trained model in ./rasa.
  rasa:
    profiles: [rasa]
    image: rasa/rasa:3.6.21
    command: [run, --enable-api, --model, /app/models]
    environment:
      RASA_TELEMETRY_ENABLED: "false"
    volumes: ["./rasa:/app/models:ro"]
    restart: unless-stopped

volumes:
  models:
  conversations:
