{# What stands in for the commonest macros of dbt and dbt_utils, in the SQL that PostgreSQL and DuckDB share.
   A project's own macro of the same name takes its place. #}
{% macro ref(first, second='', version='', v='') %}<eqgen  {{ second or first }}>{% endmacro %}
{% macro source(source_name, table_name) %}<eqgen {{ source_name }} {{ table_name }}>{% endmacro %}
{% macro is_incremental() %}{% endmacro %}
{% macro current_timestamp() %}now(){% endmacro %}
{% macro date_trunc(datepart, date) %}date_trunc('{{ datepart }}', {{ date }}){% endmacro %}
{% macro dateadd(datepart, interval, from_date_or_timestamp) %}({{ from_date_or_timestamp }} + ({{ interval }}) * INTERVAL '1 {{ datepart }}'){% endmacro %}
{% macro cast(field, type) %}CAST({{ field }} AS {{ type }}){% endmacro %}
{% macro concat(fields) %}({{ fields | join(' || ') }}){% endmacro %}
{% macro hash(field) %}md5(CAST({{ field }} AS text)){% endmacro %}
{% macro type_string() %}text{% endmacro %}
{% macro type_int() %}integer{% endmacro %}
{% macro type_bigint() %}bigint{% endmacro %}
{% macro type_float() %}double precision{% endmacro %}
{% macro type_numeric() %}numeric(28, 6){% endmacro %}
{% macro type_boolean() %}boolean{% endmacro %}
{% macro type_timestamp() %}timestamp{% endmacro %}
{% macro safe_divide(numerator, denominator) %}(({{ numerator }}) / nullif({{ denominator }}, 0)){% endmacro %}
{% macro group_by(n) %}GROUP BY {{ range(1, n + 1) | join(', ') }}{% endmacro %}
{% macro generate_surrogate_key(field_list) %}md5(concat_ws('-'{% for field in field_list %}, coalesce(CAST({{ field }} AS text), '_dbt_utils_surrogate_key_null_'){% endfor %})){% endmacro %}
