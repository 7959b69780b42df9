/** SQL that copies the one stored lead until there are as many as its bound value. */
export const copyLeadSql = `
  with recursive n(i) as (select 2 union all select i + 1 from n where i < ?)
  insert into leads (reference, created_at, status, fingerprint, receipt_secret, receipt_expires_at, search_text, is_searchable, data)
  select 'COPY-' || i, created_at, status, hex(randomblob(32)), i, 0, search_text, is_searchable, json_set(data, '$.reference', 'COPY-' || i)
  from n, (select * from leads limit 1)`;
