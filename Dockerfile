# docker build -t eqgen . && docker run --rm -v "$PWD/log:/runs" -u "$(id -u)" eqgen --duration 10m
FROM maven:3-eclipse-temurin-17 AS build
WORKDIR /src
COPY . .
RUN mvn --batch-mode --quiet -Dmaven.test.skip=true -Dmdep.skip=true package

FROM eclipse-temurin:17-jre
COPY --from=build /src/target/eqgen.jar /eqgen.jar
RUN install -d -o 1000 /runs
USER 1000
ENTRYPOINT ["java", "-jar", "/eqgen.jar", "--workdir", "/runs"]
