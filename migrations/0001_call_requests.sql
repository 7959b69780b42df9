ALTER TABLE `leads` ADD `call_revision` integer;--> statement-breakpoint
ALTER TABLE `leads` ADD `call_due_at` integer;--> statement-breakpoint
CREATE INDEX `leads_by_call_due` ON `leads` (`call_due_at`) WHERE call_due_at is not null;