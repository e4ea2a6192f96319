-- Every test's PostgreSQL database refuses a write that breaks the order in store/turns.py.
CREATE SCHEMA lock_order;

CREATE FUNCTION lock_order.check() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  held text := nullif(current_setting('lock_order.held', true), '');
  game text;
BEGIN
  -- A transaction with no time-out is a test's own.
  IF held = 'club' OR current_setting('idle_in_transaction_session_timeout') = '0' THEN
    RETURN NULL;
  END IF;
  IF EXISTS (SELECT FROM pg_locks WHERE pid = pg_backend_pid() AND locktype = 'advisory') THEN
    PERFORM set_config('lock_order.held', 'club', true);
    RETURN NULL;
  END IF;
  game := to_jsonb(NEW) ->> CASE TG_TABLE_NAME || ' ' || TG_OP
    WHEN 'games UPDATE' THEN 'id' WHEN 'changes INSERT' THEN 'game_id' END;
  IF game IS NULL OR game <> coalesce(held, game) THEN
    RAISE 'out of order: % on % without the club''s lock', TG_OP, TG_TABLE_NAME;
  END IF;
  PERFORM set_config('lock_order.held', game, true);
  RETURN NULL;
END $$;

CREATE FUNCTION lock_order.watch() RETURNS event_trigger LANGUAGE plpgsql AS $$
DECLARE
  made text;
BEGIN
  FOR made IN SELECT object_identity FROM pg_event_trigger_ddl_commands() WHERE object_type = 'table'
  LOOP
    EXECUTE 'CREATE OR REPLACE TRIGGER lock_order AFTER INSERT OR UPDATE OR DELETE ON ' || made
      || ' FOR EACH ROW EXECUTE FUNCTION lock_order.check()';
  END LOOP;
END $$;

CREATE EVENT TRIGGER lock_order ON ddl_command_end WHEN TAG IN ('CREATE TABLE')
  EXECUTE FUNCTION lock_order.watch();
