CREATE TABLE `confirmations` (
	`mailbox` text NOT NULL,
	`message_id` text NOT NULL,
	`at` integer NOT NULL,
	PRIMARY KEY(`mailbox`, `message_id`)
);
--> statement-breakpoint
CREATE TABLE `quotes` (
	`id` integer PRIMARY KEY NOT NULL,
	`lead_id` integer NOT NULL,
	`token` text NOT NULL,
	`state` text NOT NULL,
	`document` text NOT NULL,
	`draft` text NOT NULL,
	`acceptance` text,
	FOREIGN KEY (`lead_id`) REFERENCES `leads`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `quotes_token_unique` ON `quotes` (`token`);--> statement-breakpoint
CREATE INDEX `quotes_by_lead` ON `quotes` (`lead_id`);--> statement-breakpoint
CREATE TABLE `request_links` (
	`hash` text PRIMARY KEY NOT NULL,
	`lead_id` integer NOT NULL,
	`email` text NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`lead_id`) REFERENCES `leads`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `request_links_by_lead` ON `request_links` (`lead_id`);--> statement-breakpoint
CREATE INDEX `request_links_by_expiry` ON `request_links` (`expires_at`);--> statement-breakpoint
DROP INDEX `leads_by_value`;--> statement-breakpoint
DROP INDEX `leads_due`;--> statement-breakpoint
DROP INDEX `leads_due_by_assignee`;--> statement-breakpoint
ALTER TABLE `leads` ADD `quote_due_at` integer;--> statement-breakpoint
ALTER TABLE `leads` ADD `latest_quote` text;--> statement-breakpoint
CREATE INDEX `leads_by_value` ON `leads` (coalesce(won_cents, iif(latest_quote ->> 'state' <> 'withdrawn', latest_quote ->> 'totalCents', null), iif(data -> 'quote' is null, data ->> 'priceCents', data ->> '$.quote.totalCents'), -1)) WHERE status <> 'held';--> statement-breakpoint
CREATE INDEX `leads_due` ON `leads` (min(coalesce(call_due_at, 1e15), coalesce(next_action_at, 1e15), coalesce(quote_due_at, 1e15))) WHERE coalesce(call_due_at, next_action_at, quote_due_at) is not null;--> statement-breakpoint
CREATE INDEX `leads_due_by_assignee` ON `leads` (`assignee_id`,min(coalesce(call_due_at, 1e15), coalesce(next_action_at, 1e15), coalesce(quote_due_at, 1e15))) WHERE coalesce(call_due_at, next_action_at, quote_due_at) is not null;--> statement-breakpoint
UPDATE `destinations` SET `events` = json_insert(`events`, '$[#]', 'lead.call_cancelled', '$[#]', 'quote.accepted') WHERE `id` = 0;--> statement-breakpoint
UPDATE `notes` SET `text` = replace(`text`, char(10), char(8232)) WHERE instr(`text`, char(92, 110));
